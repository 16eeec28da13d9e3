package dev.pathwise.run;

import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Problem;
import dev.pathwise.run.project.CodeUnit;
import dev.pathwise.run.project.FolderContents;
import dev.pathwise.run.project.Project;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Adds a project's code to a scan, and says what to run where its build is missing or old. */
final class ProjectInputs {
  private final Inputs inputs;
  private final ScanOptions options;
  private final Project project;

  ProjectInputs(Inputs inputs, ScanOptions options, Project project) {
    this.inputs = inputs;
    this.options = options;
    this.project = project;
  }

  /** Makes the project's main classes and libraries dependencies of the scan. */
  void addAsDependency() {
    inputs.adviseOnDependencies(
        options.project() == null
            ? project.tool().dependencyAdvice()
            : "declare their libraries as dependencies");
    for (CodeUnit unit : project.units()) {
      if (!unit.tests()) {
        inputs.addDependencies(unit.classFolders());
      }
    }
    project.units().forEach(unit -> inputs.addDependencies(unit.classPath()));
  }

  /** The source roots of the main code that has no classes. */
  List<Path> unbuiltSourceRoots() {
    return project.units().stream()
        .filter(unit -> !unit.tests() && !FolderContents.of(unit.classFolders()).hasClasses())
        .flatMap(unit -> unit.sourceRoots().stream())
        .filter(Files::isDirectory)
        .toList();
  }

  /** Scans some of the project's units; returns whether they have any code. */
  boolean add(List<CodeUnit> units) {
    addAsDependency();
    boolean anyBuilt = false;
    List<Path> changed = new ArrayList<>();
    Map<CodeUnit, FolderContents> unbuilt = new LinkedHashMap<>();
    for (CodeUnit unit : units) {
      FolderContents classes = FolderContents.of(unit.classFolders());
      FolderContents sources = FolderContents.of(unit.sourceRoots());
      if (classes.hasClasses()) {
        anyBuilt = true;
        changed.addAll(sources.sourcesNewerThan(classes));
        addClasses(unit);
      } else if (sources.hasSources()) {
        unbuilt.put(unit, sources);
      }
    }
    String command = project.tool().compileCommand(units.stream().anyMatch(CodeUnit::tests));
    warnOfOldClasses(changed, command);
    if (!unbuilt.isEmpty()) {
      addUnbuilt(unbuilt, anyBuilt, command);
    }
    return anyBuilt || !unbuilt.isEmpty();
  }

  /**
   * Scans the classes that the build made from a folder inside a module, such as {@code src} or one
   * package. Returns false, and adds nothing, unless the build has compiled it.
   */
  boolean addBuiltFrom(Path folder) {
    List<CodeUnit> whole = new ArrayList<>();
    for (CodeUnit unit : project.units()) {
      for (Path root : unit.sourceRoots()) {
        if (folder.startsWith(root)) {
          return addPackage(unit, folder, root.relativize(folder));
        }
      }
      if (unit.sourceRoots().stream()
          .anyMatch(root -> root.startsWith(folder) && Files.exists(root))) {
        whole.add(unit);
      }
    }
    if (!options.includeTests() && !whole.stream().allMatch(CodeUnit::tests)) {
      whole.removeIf(CodeUnit::tests);
    }
    // Generated sources lie in the build's output, but naming that asks for its classes and jars.
    return !whole.isEmpty()
        && whole.stream().allMatch(unit -> isBuiltOutside(unit, folder))
        && add(whole);
  }

  private static boolean isBuiltOutside(CodeUnit unit, Path folder) {
    return unit.classFolders().stream().noneMatch(classes -> classes.startsWith(folder))
        && FolderContents.of(unit.classFolders()).hasClasses();
  }

  private boolean addPackage(CodeUnit unit, Path folder, Path packagePath) {
    List<Path> built =
        unit.classFolders().stream()
            .map(classes -> classes.resolve(packagePath))
            .filter(classes -> FolderContents.of(List.of(classes)).hasClasses())
            .toList();
    FolderContents classes = FolderContents.of(built);
    FolderContents sources = FolderContents.of(List.of(folder));
    if (built.isEmpty() || !sources.sourcesMissingFrom(classes).isEmpty()) {
      return false;
    }
    addAsDependency();
    inputs.addDependencies(unit.classFolders());
    for (Path each : built) {
      inputs.addTarget(each, options.sourceRootsWith(List.of(folder)), encodingOf(unit));
    }
    warnOfOldClasses(
        sources.sourcesNewerThan(classes), project.tool().compileCommand(unit.tests()));
    return true;
  }

  private void warnOfOldClasses(List<Path> changed, String command) {
    if (!changed.isEmpty()) {
      inputs.addProblem(
          Problem.Level.WARNING,
          "the classes are older than " + inputs.names(changed) + ": run `" + command + "`");
    }
  }

  private void addClasses(CodeUnit unit) {
    for (Path folder : unit.classFolders()) {
      // Gradle makes a folder for each language, also for one that the module does not use.
      if (unit.classFolders().size() == 1 || FolderContents.of(List.of(folder)).hasClasses()) {
        inputs.addTarget(folder, options.sourceRootsWith(unit.sourceRoots()), encodingOf(unit));
      }
    }
  }

  private void addUnbuilt(Map<CodeUnit, FolderContents> unbuilt, boolean anyBuilt, String command) {
    Set<Path> folders = new LinkedHashSet<>();
    unbuilt.keySet().forEach(unit -> folders.add(unit.folder()));
    String notBuilt = inputs.names(folders) + (folders.size() == 1 ? " is" : " are") + " not built";
    Optional<String> obstacle = compile(unbuilt);
    if (obstacle.isEmpty()) {
      inputs.addProblem(
          Problem.Level.NOTE,
          notBuilt + ", so Pathwise compiled the sources itself; `" + command + "` spares it that");
      return;
    }
    String message =
        notBuilt + ": run `" + command + "` (Pathwise cannot compile " + obstacle.get() + ")";
    if (!anyBuilt) {
      throw new InputException(message);
    }
    inputs.addProblem(Problem.Level.ERROR, message);
  }

  private Optional<String> compile(Map<CodeUnit, FolderContents> unbuilt) {
    List<Path> sourcePath = unbuiltSourceRoots();
    for (Map.Entry<CodeUnit, FolderContents> entry : unbuilt.entrySet()) {
      CodeUnit unit = entry.getKey();
      FolderContents sources = entry.getValue();
      Optional<String> obstacle =
          sources.otherSources().isEmpty()
              ? inputs.compile(
                  sources.javaSources(), unit.sourceRoots(), sourcePath, encodingOf(unit))
              : Optional.of(inputs.name(sources.otherSources().get(0)));
      if (obstacle.isPresent()) {
        return obstacle;
      }
    }
    return Optional.empty();
  }

  private Charset encodingOf(CodeUnit unit) {
    return options.encodingOr(unit.encoding());
  }
}
