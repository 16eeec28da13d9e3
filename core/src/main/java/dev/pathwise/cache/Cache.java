package dev.pathwise.cache;

import com.google.common.collect.ImmutableList;
import dev.pathwise.cache.CacheFolder.Content;
import dev.pathwise.checker.Checker;
import dev.pathwise.engine.Callees;
import dev.pathwise.finding.Problem;
import dev.pathwise.model.Models;
import dev.pathwise.program.Program;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One scan's use of a cache folder. It holds the outcome of the last scan of the same inputs, for
 * when none has changed, and the result of each method, for when some have.
 */
public final class Cache {
  /** What every result rests on. */
  private record Setup(long code, long models, List<String> rules) {}

  private record Paths(List<String> names) {}

  private final Path path;
  private final List<Class<?>> checkers = new ArrayList<>();
  private final Codec codec = new Codec();
  private final CacheFolder folder;
  private final long slot;
  private final @Nullable FileDigest inputs;
  private final long inputsHash;
  private int programs;
  private @Nullable IOException failure;

  /**
   * Hashes the inputs, without parsing them.
   *
   * @throws IOException if the running code cannot be identified
   */
  public Cache(
      Path path,
      List<Checker> checkers,
      Set<String> rules,
      Models models,
      List<Path> targets,
      List<Path> classPath)
      throws IOException {
    this.path = path;
    for (Checker checker : checkers) {
      this.checkers.add(checker.getClass());
    }
    Setup setup =
        new Setup(
            RunningCode.hash(this.checkers),
            models.fingerprint(),
            List.copyOf(new TreeSet<>(rules)));
    this.folder = new CacheFolder(path, codec.hash(setup));
    this.slot = hashOfNames(targets);
    this.inputs = digest(ImmutableList.<Path>builder().addAll(targets).addAll(classPath).build());
    // Findings and problems show the paths, so those count too.
    this.inputsHash =
        inputs == null ? 0 : Codec.mix(Codec.mix(slot, hashOfNames(classPath)), inputs.hash());
  }

  private long hashOfNames(List<Path> paths) {
    List<String> names = new ArrayList<>();
    for (Path each : paths) {
      names.add(each.toString());
    }
    return codec.hash(new Paths(names));
  }

  private static @Nullable FileDigest digest(List<Path> roots) {
    try {
      return new FileDigest(roots);
    } catch (IOException e) {
      // The loader will say what cannot be read.
      return null;
    }
  }

  /** Where a scan's outcome lies, and what it was made from. */
  private record Outcome(long inputs, Blob blob) {}

  /** What {@link #saveScan} was given for just these inputs; null if they are new. */
  public <T extends Record> @Nullable T lastScan(Class<T> type) {
    if (inputs == null) {
      return null;
    }
    try (Pack pack = new Pack(folder.use(slot, Content.SCAN))) {
      Outcome outcome = codec.decode(Outcome.class, pack.index());
      if (outcome.inputs() != inputsHash) {
        return null;
      }
      // The next edit will need these.
      folder.use(slot, Content.BASE);
      folder.use(slot, Content.EDITS);
      return codec.decode(type, pack.read(outcome.blob()));
    } catch (IOException e) {
      return null;
    }
  }

  /** Keeps the outcome, unless an error is among its problems or the inputs changed meanwhile. */
  public void saveScan(Record outcome, List<Problem> problems) {
    if (inputs != null && !hasError(problems) && inputs.isCurrent()) {
      try (PackWriter writer = folder.draft()) {
        byte[] bytes = codec.encode(outcome);
        Outcome index = new Outcome(inputsHash, writer.add(bytes, Codec.hash(bytes)));
        writer.finish(codec.encode(index), folder.use(slot, Content.SCAN));
      } catch (IOException e) {
        failure = e;
      } catch (IllegalArgumentException e) {
        // A checker's finding holds null in a list.
        CacheFolder.discard(folder.use(slot, Content.SCAN));
      }
    }
    folder.sweep();
  }

  /** The results for the scan's next program. */
  public MethodCache methodsOf(Program program, Callees callees) {
    return new MethodCache(program, callees, checkers, folder, slot + programs++);
  }

  /** Keeps the results of a program whose analysis has ended. */
  public void save(MethodCache methods) {
    try {
      methods.save();
    } catch (IOException e) {
      failure = e;
    }
  }

  /** A warning if something could not be written. */
  public List<Problem> problems() {
    return failure == null ? List.of() : List.of(unusable(path, failure));
  }

  /** The warning that the cache in {@code folder} keeps nothing of this scan. */
  public static Problem unusable(Path folder, IOException cause) {
    String reason =
        cause instanceof AccessDeniedException
            ? "permission denied"
            : cause instanceof FileAlreadyExistsException
                ? "it is not a folder"
                : cause.getMessage();
    return new Problem(
        Problem.Level.WARNING, "", "cannot keep results in the cache " + folder + ": " + reason);
  }

  static boolean hasError(List<Problem> problems) {
    for (Problem problem : problems) {
      if (problem.level() == Problem.Level.ERROR) {
        return true;
      }
    }
    return false;
  }
}
