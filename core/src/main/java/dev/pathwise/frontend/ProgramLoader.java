package dev.pathwise.frontend;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Problem;
import dev.pathwise.frontend.Layout.ClassEntry;
import dev.pathwise.frontend.classfile.ClassFileException;
import dev.pathwise.frontend.classfile.ClassParser;
import dev.pathwise.frontend.classfile.Interner;
import dev.pathwise.frontend.lowering.ClassLowering;
import dev.pathwise.frontend.lowering.ClassLowering.ClassCode;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.Program;
import dev.pathwise.program.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;

/** Reads the targets of a scan and indexes its class path. Nothing is written to disk. */
public final class ProgramLoader {
  private record Target(ClassInfo info, ClassEntry file, ClassCode code) {}

  private final ExecutorService workers;
  private final Collection<Container> opened = new ConcurrentLinkedQueue<>();
  private final Problems problems = new Problems();
  private final Interner interner = new Interner();
  private final ClassParser parser = new ClassParser(interner);
  private final ClassLowering lowering = new ClassLowering(interner);

  private ProgramLoader(int threads) {
    this.workers = Executors.newFixedThreadPool(Math.max(1, threads));
  }

  /**
   * Loads class folders, class files and archives. What is damaged becomes one of the program's
   * problems, as long as some target class can be read.
   *
   * @throws InputException if a target does not exist, or no class can be read
   */
  public static Loaded load(List<Path> targets, List<Path> classPath, int threads) {
    for (Path target : targets) {
      if (!Files.exists(target)) {
        throw new InputException("cannot read " + target + ": no such file or folder");
      }
    }
    ProgramLoader loader = new ProgramLoader(threads);
    try {
      return new Loaded(loader.programs(targets, classPath), loader.opened);
    } catch (RuntimeException | Error e) {
      Loaded.closeAll(loader.opened);
      throw e;
    } finally {
      loader.workers.shutdownNow();
    }
  }

  /**
   * The files that {@link #load} may read for a target or a class path entry, in a fixed order.
   *
   * @throws IOException if a folder cannot be listed in full
   */
  public static List<Path> filesOf(Path input) throws IOException {
    if (!Files.isDirectory(input)) {
      return Files.exists(input) ? List.of(input) : List.of();
    }
    FileTree tree = FileTree.ofFolder(input);
    if (!tree.unlisted().isEmpty()) {
      throw tree.unlisted().values().iterator().next();
    }
    List<Path> files = new ArrayList<>();
    for (String entry : tree.entries()) {
      files.add(tree.pathOf(entry));
    }
    return files;
  }

  private List<Program> programs(List<Path> targetPaths, List<Path> classPath) {
    List<Future<Inputs>> listings = new ArrayList<>();
    for (Path path : targetPaths) {
      listings.add(workers.submit(() -> Inputs.list(path, Role.TARGET, opened, problems)));
    }
    for (Path path : classPath) {
      listings.add(workers.submit(() -> Inputs.list(path, Role.DEPENDENCY, opened, problems)));
    }
    Future<JdkClasses> jdk = workers.submit(JdkClasses::new);
    List<Future<Optional<Target>>> parsed = new ArrayList<>();
    Map<String, ClassEntry> dependencies = new HashMap<>();
    for (Future<Inputs> listing : listings) {
      Inputs inputs = await(listing);
      for (ClassEntry file : inputs.targets) {
        parsed.add(workers.submit(() -> parse(file)));
      }
      for (ClassEntry file : inputs.dependencies) {
        dependencies.putIfAbsent(file.name(), file);
      }
    }
    List<Target> targets = new ArrayList<>();
    for (Future<Optional<Target>> target : parsed) {
      await(target).ifPresent(targets::add);
    }
    if (targets.isEmpty()) {
      throw nothingToScan(targetPaths);
    }
    return programs(targets, new ClassPath.Shared(parser, lowering, await(jdk), dependencies));
  }

  private List<Program> programs(List<Target> targets, ClassPath.Shared shared) {
    List<Map<String, Target>> groups = separateNamesakes(targets);
    Map<String, ClassEntry> winners = new HashMap<>();
    if (groups.size() > 1) {
      groups.get(0).forEach((name, target) -> winners.put(name, target.file()));
    }
    List<Program> programs = new ArrayList<>();
    for (Map<String, Target> group : groups) {
      ClassPath source =
          new ClassPath(shared, winners, programs.isEmpty() ? problems : new Problems());
      List<ClassInfo> classes = new ArrayList<>();
      for (Target target : group.values()) {
        classes.add(target.info());
        source.addCode(target.info().name(), target.code());
      }
      programs.add(new Program(classes, source));
    }
    return programs;
  }

  /** Groups the targets so that no group has two of one name. The first has the first of each. */
  private static List<Map<String, Target>> separateNamesakes(List<Target> targets) {
    record Content(String name, long hash) {}
    record Group(String origin, int round) {}

    Set<Content> seen = new HashSet<>();
    Map<String, Target> first = new HashMap<>();
    Map<Group, Map<String, Target>> others = new LinkedHashMap<>();
    for (Target target : targets) {
      ClassInfo info = target.info();
      Target winner = first.putIfAbsent(info.name(), target);
      if (winner == null
          || winner.info().contentHash() == info.contentHash()
          || !seen.add(new Content(info.name(), info.contentHash()))) {
        continue;
      }
      int round = 0;
      while (others
              .computeIfAbsent(new Group(info.origin(), round), unused -> new HashMap<>())
              .putIfAbsent(info.name(), target)
          != null) {
        round++;
      }
    }
    List<Map<String, Target>> groups = new ArrayList<>(others.values());
    groups.add(0, first);
    return groups;
  }

  private Optional<Target> parse(ClassEntry file) {
    try {
      byte[] bytes = file.container().readClass(file.entry());
      return Optional.of(
          new Target(
              parser.parse(bytes, file.container().origin(), Role.TARGET),
              file,
              lowering.codeOf(bytes)));
    } catch (IOException | ClassFileException | RuntimeException e) {
      problems.unreadable(Role.TARGET, file, e);
      return Optional.empty();
    }
  }

  private InputException nothingToScan(List<Path> targets) {
    List<String> errors =
        problems.list().stream()
            .filter(problem -> problem.level() == Problem.Level.ERROR)
            .map(Problem::message)
            .sorted()
            .toList();
    if (errors.isEmpty()) {
      return new InputException(
          "no class files in "
              + targets.stream().map(Path::toString).collect(Collectors.joining(", ")));
    }
    return new InputException(
        errors.get(0)
            + (errors.size() == 1 ? "" : " (and " + (errors.size() - 1) + " more cannot be read)"));
  }

  private static <T> T await(Future<T> future) {
    try {
      return future.get();
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw (CancellationException)
          new CancellationException("interrupted while reading classes").initCause(e);
    }
  }
}
