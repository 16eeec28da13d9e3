package dev.pathwise.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Problem;
import dev.pathwise.run.project.CodeUnit;
import dev.pathwise.run.project.FolderContents;
import dev.pathwise.run.project.Folders;
import dev.pathwise.run.project.Project;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Works out what each path that the user named is, and gathers what a scan of it needs. */
final class InputFinder {
  private final ScanOptions options;
  private final Map<Path, Optional<Project>> projects = new HashMap<>();
  private final Set<Project> used = new LinkedHashSet<>();
  private final List<String> unreadBuildFiles = new ArrayList<>();

  /** Sources outside any build output are compiled together, since they may use each other. */
  private final Set<Path> looseSources = new LinkedHashSet<>();

  private final Set<Path> looseRoots = new LinkedHashSet<>();
  private final Set<Path> sourcePath = new LinkedHashSet<>();
  private Charset looseEncoding = UTF_8;
  private final Inputs inputs;

  private InputFinder(ScanOptions options, ScratchFolder scratch) {
    this.options = options;
    this.inputs = new Inputs(findRoot(), scratch);
  }

  /** Throws {@link InputException} if a path is missing, or holds nothing that can be scanned. */
  static Inputs find(ScanOptions options, ScratchFolder scratch) {
    options.paths().forEach(Folders::existing);
    options.sourceRoots().forEach(Folders::existing);
    InputFinder finder = new InputFinder(options, scratch);
    finder.addAll();
    if (finder.inputs.targets().isEmpty()) {
      throw new InputException(
          "there are no classes to scan in "
              + (options.paths().isEmpty()
                  ? finder.inputs.root()
                  : finder.inputs.names(options.paths())));
    }
    return finder.inputs;
  }

  private Path findRoot() {
    Path here = Folders.existing(Path.of(""));
    Project given = options.project();
    if (given != null) {
      Path top = Folders.existing(given.folder());
      return Folders.repositoryRoot(top).orElse(top);
    }
    Path anchor =
        Folders.existing(
            Stream.concat(options.sourceRoots().stream(), options.paths().stream())
                .findFirst()
                .orElse(here));
    return Folders.repositoryRoot(anchor)
        .or(() -> projectAround(anchor).map(Project::folder))
        .orElseGet(() -> anchor.startsWith(here) ? here : folderOf(anchor));
  }

  private void addAll() {
    for (Path entry : options.classPath()) {
      if (!Files.exists(entry)) {
        inputs.addProblem(
            Problem.Level.WARNING, "the class path entry " + entry + " does not exist");
      }
    }
    inputs.addDependencies(options.classPath());
    Project given = options.project();
    if (given != null) {
      new ProjectInputs(inputs, options, given).add(given.units());
    }
    for (Path path : options.paths()) {
      Path real = Folders.existing(path);
      if (!Files.isDirectory(real)) {
        addFile(real);
      } else if (!addFolder(real)) {
        throw new InputException(path + " holds no classes, archives or Java sources");
      }
    }
    unreadBuildFiles.forEach(message -> inputs.addProblem(Problem.Level.WARNING, message));
    if (!looseSources.isEmpty()) {
      compileLooseSources();
    }
  }

  private void addFile(Path file) {
    if (file.toString().endsWith(".java")) {
      addSources(file, List.of(file));
    } else {
      addClasses(file, List.of());
    }
  }

  private boolean addFolder(Path folder) {
    if (addModulesUnder(folder)) {
      return true;
    }
    FolderContents contents = FolderContents.besideProjects(folder);
    boolean hasProjects = false;
    for (Path below : contents.projects()) {
      hasProjects |= addModulesUnder(below);
    }
    if (!hasProjects) {
      return addPlainFolder(
          folder, contents.projects().isEmpty() ? contents : FolderContents.of(List.of(folder)));
    }
    if (contents.hasClasses() || !contents.javaSources().isEmpty()) {
      inputs.addProblem(
          Problem.Level.WARNING,
          "only the projects in "
              + inputs.name(folder)
              + " were scanned: name its other folders to scan them too");
    }
    return true;
  }

  private boolean addModulesUnder(Path folder) {
    // The user asked for this project, so a damaged build file is an error here.
    Optional<Project> around =
        Project.startsAt(folder) ? Project.around(folder) : projectAround(folder);
    if (around.isEmpty()) {
      return false;
    }
    Project project = around.get();
    List<CodeUnit> units =
        project.units().stream().filter(unit -> unit.folder().startsWith(folder)).toList();
    if (units.isEmpty()) {
      return new ProjectInputs(inputs, options, project).addBuiltFrom(folder);
    }
    used.add(project);
    List<CodeUnit> wanted =
        units.stream().filter(unit -> options.includeTests() || !unit.tests()).toList();
    if (new ProjectInputs(inputs, options, project).add(wanted)) {
      return true;
    }
    for (CodeUnit unit : units) {
      if (FolderContents.of(unit.sourceRoots()).hasSources()) {
        throw new InputException(inputs.name(folder) + " has only tests: pass --include-tests");
      }
    }
    return false;
  }

  private boolean addPlainFolder(Path folder, FolderContents contents) {
    if (contents.hasClasses()) {
      addClasses(folder, contents.hasSources() ? List.of(folder) : List.of());
      inputs.addDependencies(contents.archives());
      Set<Path> behind = new TreeSet<>(contents.sourcesNewerThan(contents));
      behind.addAll(contents.sourcesMissingFrom(contents));
      if (!behind.isEmpty()) {
        inputs.addProblem(
            Problem.Level.WARNING,
            "the classes of "
                + inputs.names(behind)
                + " are missing or old: compile them, or name only the sources");
      }
    } else if (contents.hasSources()) {
      addSourceFolder(folder, contents);
    } else {
      contents.archives().forEach(this::addFile);
    }
    return contents.hasClasses() || contents.hasSources() || !contents.archives().isEmpty();
  }

  private void addSourceFolder(Path folder, FolderContents contents) {
    if (!contents.otherSources().isEmpty()) {
      String message =
          "Pathwise cannot compile "
              + inputs.names(contents.otherSources())
              + ": build the code and scan its classes";
      if (contents.javaSources().isEmpty()) {
        throw new InputException(message);
      }
      inputs.addProblem(Problem.Level.ERROR, message);
    }
    addSources(folder, contents.javaSources());
    inputs.addDependencies(contents.archives());
  }

  private void addClasses(Path classes, List<Path> ownRoots) {
    List<Path> roots = new ArrayList<>(ownRoots);
    Charset encoding = UTF_8;
    for (CodeUnit unit : joinProject(classes)) {
      roots.addAll(unit.sourceRoots());
      encoding = unit.encoding();
    }
    inputs.addTarget(classes, options.sourceRootsWith(roots), options.encodingOr(encoding));
  }

  private void addSources(Path named, List<Path> files) {
    looseSources.addAll(files);
    looseRoots.add(named);
    for (CodeUnit unit : joinProject(named)) {
      looseEncoding = unit.encoding();
      sourcePath.addAll(unit.sourceRoots());
    }
  }

  private void compileLooseSources() {
    used.forEach(
        project ->
            sourcePath.addAll(new ProjectInputs(inputs, options, project).unbuiltSourceRoots()));
    Optional<String> error =
        inputs.compile(
            List.copyOf(looseSources),
            List.copyOf(looseRoots),
            options.sourceRootsWith(List.copyOf(sourcePath)).stream()
                .filter(Files::isDirectory)
                .toList(),
            options.encodingOr(looseEncoding));
    if (error.isPresent()) {
      String advice =
          error.get().contains("illegal character")
              ? "if the file is in another encoding, pass --encoding"
              : "if a library is missing, pass --classpath";
      throw new InputException("cannot compile " + error.get() + "; " + advice);
    }
  }

  /** The units that a path is part of, whose project then joins the class path. */
  private List<CodeUnit> joinProject(Path path) {
    Optional<Project> around = projectAround(path);
    if (around.isEmpty()) {
      return List.of();
    }
    List<CodeUnit> all = around.get().units();
    List<CodeUnit> units = all.stream().filter(unit -> unit.holds(path)).toList();
    if (units.isEmpty()) {
      units = all.stream().filter(unit -> isOutputOf(unit.folder(), path)).toList();
    }
    if (!units.isEmpty() && used.add(around.get())) {
      new ProjectInputs(inputs, options, around.get()).addAsDependency();
    }
    return units;
  }

  private static boolean isOutputOf(Path module, Path path) {
    return path.startsWith(module.resolve("target")) || path.startsWith(module.resolve("build"));
  }

  /** Reading build files takes time, so it is not done for a jar that no build put where it is. */
  private Optional<Project> projectAround(Path path) {
    Path folder = folderOf(path);
    if (FilenameUtils.isExtension(path.toString(), "jar", "war")
        && !folder.endsWith("target")
        && !folder.endsWith("build/libs")) {
      return Optional.empty();
    }
    return projects.computeIfAbsent(folder, this::readProject);
  }

  private Optional<Project> readProject(Path folder) {
    try {
      return Project.around(folder);
    } catch (InputException e) {
      unreadBuildFiles.add(String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  private static Path folderOf(Path path) {
    return Files.isDirectory(path) ? path : requireNonNull(path.getParent());
  }
}
