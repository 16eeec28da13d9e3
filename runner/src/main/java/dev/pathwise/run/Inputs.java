package dev.pathwise.run;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.pathwise.finding.Problem;
import dev.pathwise.report.source.SourceSet;
import dev.pathwise.run.project.FolderContents;
import dev.pathwise.run.project.Folders;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The classes to scan with their sources and dependencies, as they are gathered. */
final class Inputs {
  private static final int MAX_NAMED = 3;
  private static final String MISSING_CLASSES = "not on the class path";

  private final Path root;
  private final ScratchFolder scratch;
  private final Map<Path, SourceSet> targets = new LinkedHashMap<>();
  private final Set<Path> classPath = new LinkedHashSet<>();
  private final List<Problem> problems = new ArrayList<>();
  private String dependencyAdvice = "pass their jars with --classpath";
  private int compilations;

  Inputs(Path root, ScratchFolder scratch) {
    this.root = root;
    this.scratch = scratch;
  }

  /** The folder that reported paths start from. */
  Path root() {
    return root;
  }

  List<Path> targets() {
    return List.copyOf(targets.keySet());
  }

  List<SourceSet> sourceSets() {
    return List.copyOf(targets.values());
  }

  List<Path> classPath() {
    return classPath.stream().filter(entry -> !targets.containsKey(entry)).toList();
  }

  /** These problems, then the analysis's, with what to do if it missed some libraries. */
  List<Problem> problemsWith(List<Problem> analysed) {
    List<Problem> all = new ArrayList<>(problems);
    for (Problem problem : analysed) {
      boolean missing =
          problem.level() == Problem.Level.WARNING && problem.message().contains(MISSING_CLASSES);
      all.add(
          missing
              ? new Problem(problem.level(), "", problem.message() + "; " + dependencyAdvice)
              : problem);
    }
    return all;
  }

  void adviseOnDependencies(String advice) {
    dependencyAdvice = advice;
  }

  void addTarget(Path classes, List<Path> sourceRoots, Charset encoding) {
    List<Path> roots = sourceRoots.stream().filter(Files::exists).toList();
    Path origin = Folders.existing(classes);
    targets.putIfAbsent(origin, new SourceSet(origin, roots, encoding));
  }

  /** Builds list folders that they never had to make, so missing entries are passed over. */
  void addDependencies(List<Path> entries) {
    entries.stream().filter(Files::exists).map(Folders::existing).forEach(classPath::add);
  }

  void addProblem(Problem.Level level, String message) {
    problems.add(new Problem(level, "", message));
  }

  /**
   * Compiles sources against everything gathered so far, and adds their classes as a target.
   *
   * @param sourcePath roots of unbuilt code, of which only what the files need is compiled
   * @return the first error, or nothing if they compiled
   */
  Optional<String> compile(
      List<Path> files, List<Path> sourceRoots, List<Path> sourcePath, Charset encoding) {
    Path output = scratch.subfolder("classes-" + ++compilations);
    Path needed = scratch.subfolder("needed");
    List<Path> visible = ImmutableList.copyOf(Iterables.concat(targets.keySet(), classPath));
    Optional<String> error =
        SourceCompiler.compile(
            new SourceCompiler.Job(files, encoding, visible, sourcePath, output, needed),
            this::name);
    if (error.isEmpty() && FolderContents.of(List.of(output)).hasClasses()) {
      addTarget(output, sourceRoots, encoding);
      if (FolderContents.of(List.of(needed)).hasClasses()) {
        classPath.add(needed);
      }
    }
    return error;
  }

  /** A path as messages show it. */
  String name(Path path) {
    if (path.equals(root)) {
      return String.valueOf(requireNonNullElse(root.getFileName(), root));
    }
    return (path.startsWith(root) ? root.relativize(path) : path).toString();
  }

  /** The first few of some paths, and how many more there are. */
  String names(Collection<Path> paths) {
    String first =
        paths.stream().limit(MAX_NAMED).map(this::name).collect(Collectors.joining(", "));
    return paths.size() > MAX_NAMED
        ? first + " and " + (paths.size() - MAX_NAMED) + " more"
        : first;
  }
}
