package dev.pathwise.scan;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What to analyse, and how.
 *
 * @param targets class folders, class files and archives to report on
 * @param classPath dependencies, which are summarised and never reported on
 * @param modelFiles library models to add to the built-in ones
 * @param rules the ids of the rules to run
 * @param excludedClass takes a binary class name; such a class raises no finding and no problem
 * @param cache the folder of the incremental cache, or null for none
 * @param progress called from any thread
 */
public record AnalysisRequest(
    List<Path> targets,
    List<Path> classPath,
    List<Path> modelFiles,
    Set<String> rules,
    Predicate<String> excludedClass,
    int threads,
    @Nullable Path cache,
    Progress progress) {

  /** Told how far the analysis is. */
  @FunctionalInterface
  public interface Progress {
    /** Reports that {@code done} of {@code total} methods are analysed. */
    void update(int done, int total);
  }
}
