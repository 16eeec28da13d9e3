package dev.pathwise.run.project;

import dev.pathwise.finding.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds a Maven build's code by following the module lists of its POMs. */
public final class MavenLayout {
  private final Pom.Reader reader = new Pom.Reader();

  private MavenLayout() {}

  /**
   * Where a module has generated sources and those in other languages, though its POM may not say.
   */
  public static List<Path> conventionalRoots(Path module, Path buildFolder, boolean tests) {
    List<Path> roots =
        new ArrayList<>(
            GradleLayout.languageRoots(module.resolve(tests ? "src/test" : "src/main")));
    roots.add(buildFolder.resolve(tests ? "generated-test-sources" : "generated-sources"));
    return roots;
  }

  static boolean hasPom(Path folder) {
    return Files.isRegularFile(folder.resolve("pom.xml"));
  }

  /** The outermost build that has the POM in {@code folder} as a module. */
  static Project around(Path folder) {
    try {
      return new MavenLayout().outermost(folder);
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new InputException(
          "a POM of " + folder + " has a bad path, encoding or property: " + e.getMessage(), e);
    }
  }

  private Project outermost(Path folder) {
    Pom start = reader.read(folder);
    Pom top = start;
    Set<Pom> modules = Set.of();
    for (Path above : Folders.upToRepositoryRoot(folder)) {
      if (hasPom(above)) {
        Set<Pom> reached = new LinkedHashSet<>();
        collect(reader.read(above), reached);
        if (reached.contains(start)) {
          top = reader.read(above);
          modules = reached;
        }
      }
    }
    List<CodeUnit> units = new ArrayList<>();
    for (Pom pom : modules) {
      if (!pom.isPomOnly()) {
        units.add(unit(pom, false));
        units.add(unit(pom, true));
      }
    }
    return new Project(BuildTool.MAVEN, top.folder(), units);
  }

  private void collect(Pom pom, Set<Pom> reached) {
    if (!reached.add(pom)) {
      return;
    }
    for (Path module : pom.modules()) {
      collect(reader.read(module), reached);
    }
    // Output is the only sign that a module's profile was active.
    for (Path module : pom.profileModules()) {
      if (Files.isRegularFile(Pom.fileAt(module))) {
        Set<Pom> optional = new LinkedHashSet<>(reached);
        collect(reader.read(module), optional);
        optional.stream().filter(each -> Files.exists(each.buildFolder())).forEach(reached::add);
      }
    }
  }

  private static CodeUnit unit(Pom pom, boolean tests) {
    String set = tests ? "test" : "main";
    Path classes =
        tests
            ? pom.path("testOutputDirectory", "${project.build.directory}/test-classes")
            : pom.path("outputDirectory", "${project.build.directory}/classes");
    Set<Path> roots = new LinkedHashSet<>();
    roots.add(pom.path(tests ? "testSourceDirectory" : "sourceDirectory", "src/" + set + "/java"));
    roots.addAll(conventionalRoots(pom.folder(), pom.buildFolder(), tests));
    return new CodeUnit(
        pom.folder(),
        tests,
        List.of(classes),
        List.copyOf(roots),
        ClassPaths.leftIn(pom.buildFolder()),
        pom.encoding());
  }
}
