package dev.pathwise.run.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Finds a Gradle build's code by Gradle's conventions, since its scripts would have to be run. */
final class GradleLayout {
  private static final ImmutableList<String> LANGUAGES =
      ImmutableList.of("java", "kotlin", "scala", "groovy", "clojure");

  private GradleLayout() {}

  static boolean hasScript(Path folder) {
    return has(folder, "build") || has(folder, "settings");
  }

  /** Decides for a folder that has both a POM and a Gradle script. */
  static boolean builtLast(Path folder) {
    return folder.resolve(".gradle").toFile().lastModified()
        > folder.resolve("target").toFile().lastModified();
  }

  /** The build whose settings are nearest above {@code folder}. */
  static Project around(Path folder) {
    Path top =
        Folders.upToRepositoryRoot(folder).stream()
            .filter(above -> has(above, "settings"))
            .findFirst()
            .orElse(folder);
    List<CodeUnit> units = new ArrayList<>();
    collect(top, units);
    return new Project(BuildTool.GRADLE, top, units);
  }

  /** The source roots in a folder such as {@code src/main}, which Maven lays out alike. */
  static List<Path> languageRoots(Path sourceSet) {
    return LANGUAGES.stream().map(sourceSet::resolve).filter(Files::isDirectory).toList();
  }

  private static boolean has(Path folder, String script) {
    return Files.isRegularFile(folder.resolve(script + ".gradle"))
        || Files.isRegularFile(folder.resolve(script + ".gradle.kts"));
  }

  /** A subproject need not have a script: the top one may configure it. */
  private static void collect(Path folder, List<CodeUnit> units) {
    Path build = folder.resolve("build");
    Map<String, List<Path>> classes = bySourceSet(build.resolve("classes"));
    Map<String, List<Path>> generated = bySourceSet(build.resolve("generated/sources"));
    Set<String> sets = new LinkedHashSet<>(List.of("main", "test"));
    sets.addAll(classes.keySet());
    for (String set : sets) {
      List<Path> roots = new ArrayList<>(languageRoots(folder.resolve("src").resolve(set)));
      roots.addAll(generated.getOrDefault(set, List.of()));
      List<Path> output = classes.getOrDefault(set, List.of());
      if (!roots.isEmpty() || !output.isEmpty()) {
        // A script that moves its sources away from src/main/java leaves no trace of where to.
        List<Path> searched = roots.isEmpty() ? List.of(folder.resolve("src")) : roots;
        boolean tests = set.startsWith("test") || set.contains("Test");
        units.add(new CodeUnit(folder, tests, output, searched, ClassPaths.leftIn(build), UTF_8));
      }
    }
    for (Path inner : Folders.subfolders(folder)) {
      if (mayHoldSubprojects(inner)) {
        collect(inner, units);
      }
    }
  }

  private static boolean mayHoldSubprojects(Path folder) {
    if (Folders.isToolFolder(folder) || Files.isSymbolicLink(folder) || has(folder, "settings")) {
      return false;
    }
    return switch (Folders.name(folder)) {
      case "buildSrc" -> false;
      case "src", "build", "target" -> hasScript(folder);
      default -> true;
    };
  }

  /** Groups folders like {@code java/main} and {@code kotlin/jvm/test} by their last name. */
  private static Map<String, List<Path>> bySourceSet(Path output) {
    Map<String, List<Path>> sets = new TreeMap<>();
    Deque<Path> open = new ArrayDeque<>(Folders.subfolders(output));
    while (!open.isEmpty()) {
      for (Path folder : Folders.subfolders(open.remove())) {
        String name = Folders.name(folder);
        if (LANGUAGES.contains(name) || name.equals("jvm")) {
          open.add(folder);
        } else {
          sets.computeIfAbsent(name, set -> new ArrayList<>()).add(folder);
        }
      }
    }
    return sets;
  }
}
