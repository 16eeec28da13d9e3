package dev.pathwise.scan;

import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What an analysis found.
 *
 * @param findings of every confidence, in a fixed order
 * @param classes how many classes were scanned
 * @param methods how many of their methods have code
 * @param phases the wall time of each phase, in order
 * @param counters figures for {@code --stats}, such as the budgets that were hit, in order
 */
public record AnalysisResult(
    List<Finding> findings,
    List<Problem> problems,
    int classes,
    int methods,
    Map<String, Duration> phases,
    Map<String, Long> counters) {
  /** The counter of the methods whose results came from the cache; absent without a cache. */
  public static final String CACHED_METHODS = "methods from the cache";
}
