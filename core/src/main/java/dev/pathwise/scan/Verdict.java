package dev.pathwise.scan;

import com.google.common.collect.Iterables;
import dev.pathwise.engine.Limit;
import dev.pathwise.engine.MethodResult;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Turns a scan's totals into what is reported. */
final class Verdict {
  private static final Comparator<Finding> ORDER =
      Comparator.comparing(Finding::place)
          .thenComparing(Finding::rule)
          .thenComparing(Finding::subject)
          .thenComparing(Finding::confidence, Comparator.reverseOrder())
          .thenComparing(Finding::message);

  private Verdict() {}

  /**
   * The result without the excluded classes.
   *
   * @param cached how many methods' results came from the cache, if there is one
   */
  static AnalysisResult of(
      Tally.Totals totals,
      List<Problem> cacheProblems,
      int cached,
      AnalysisRequest request,
      Phases phases) {
    Predicate<String> excluded = request.excludedClass();
    List<MethodResult.Detection> detections = new ArrayList<>(totals.detections());
    detections.removeIf(detection -> excluded.test(detection.finding().place().className()));
    Set<Problem> problems = new LinkedHashSet<>(totals.problems());
    problems.removeIf(
        problem -> !problem.className().isEmpty() && excluded.test(problem.className()));
    problems.addAll(cacheProblems);
    Map<String, Long> counters = new LinkedHashMap<>();
    counters.put("steps", totals.steps());
    for (Limit limit : Limit.values()) {
      counters.put(limit.label(), totals.limits().getOrDefault(limit, 0L));
    }
    if (request.cache() != null) {
      counters.put(AnalysisResult.CACHED_METHODS, (long) cached);
    }
    long cut = totals.limits().getOrDefault(Limit.DROPPED, 0L);
    if (cut > 0) {
      problems.add(
          new Problem(
              Problem.Level.NOTE,
              "",
              (cut == 1 ? "1 method has" : cut + " methods have")
                  + " more paths than the budget allows; some were not followed"));
    }
    return new AnalysisResult(
        findings(detections),
        List.copyOf(problems),
        totals.classes(),
        totals.methods(),
        phases.times(),
        counters);
  }

  /**
   * One finding for each cause: none for a caller where the callee has it, and one for the copies
   * of a field initialiser or an inlined body.
   */
  private static List<Finding> findings(List<MethodResult.Detection> detections) {
    Map<List<Object>, Confidence> surest = new HashMap<>();
    for (MethodResult.Detection detection : detections) {
      Finding finding = detection.finding();
      surest.merge(
          List.of(finding.rule(), finding.place()),
          finding.confidence(),
          (a, b) -> a.atLeast(b) ? a : b);
    }
    List<Finding> findings = new ArrayList<>();
    for (MethodResult.Detection detection : detections) {
      Finding finding = detection.finding();
      boolean saidBelow =
          Iterables.any(
              detection.through(),
              place -> {
                Confidence there =
                    place.equals(finding.place())
                        ? null
                        : surest.get(List.of(finding.rule(), place));
                return there != null
                    && (there != Confidence.LOW || finding.confidence() == Confidence.LOW);
              });
      if (!saidBelow) {
        findings.add(finding);
      }
    }
    findings.sort(ORDER);
    Set<List<Object>> said = new HashSet<>();
    findings.removeIf(
        finding ->
            finding.place().line() > 0
                && !said.add(List.of(finding.rule(), finding.place(), finding.subject())));
    return List.copyOf(findings);
  }
}
