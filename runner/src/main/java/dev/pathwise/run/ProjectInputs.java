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
    if (!changed.isEmpty()) {
      inputs.addProblem(
          Problem.Level.WARNING,
          "the classes are older than " + inputs.names(changed) + ": run `" + command + "`");
    }
    if (!unbuilt.isEmpty()) {
      addUnbuilt(unbuilt, anyBuilt, command);
    }
    return anyBuilt || !unbuilt.isEmpty();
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
