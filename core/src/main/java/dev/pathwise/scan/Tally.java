package dev.pathwise.scan;

import com.google.common.collect.Iterables;
import dev.pathwise.engine.Limit;
import dev.pathwise.engine.MethodResult;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import dev.pathwise.ir.Types;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Gathers the results of all methods into one {@link AnalysisResult}. */
final class Tally {
  private static final Comparator<Finding> ORDER =
      Comparator.comparing(Finding::place)
          .thenComparing(Finding::rule)
          .thenComparing(Finding::subject)
          .thenComparing(Finding::confidence, Comparator.reverseOrder())
          .thenComparing(Finding::message);
  private static final int NAMES_SHOWN = 3;

  private final AnalysisRequest request;
  private final List<MethodResult.Detection> detections = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final Map<Limit, Long> limits = new EnumMap<>(Limit.class);
  private final Map<String, Duration> phases = new LinkedHashMap<>();
  private long phaseStart = System.nanoTime();
  private int methods;
  private long steps;

  Tally(AnalysisRequest request) {
    this.request = request;
  }

  /** Charges the time since the last phase ended to {@code name}. */
  void endPhase(String name) {
    long now = System.nanoTime();
    phases.merge(name, Duration.ofNanos(now - phaseStart), Duration::plus);
    phaseStart = now;
  }

  void add(MethodResult result) {
    methods++;
    steps += result.steps();
    result.detections().forEach(this::add);
    result.problems().forEach(this::add);
    for (Limit limit : result.limits()) {
      limits.merge(limit, 1L, Long::sum);
    }
  }

  void add(MethodResult.Detection detection) {
    Finding finding = detection.finding();
    if (request.rules().contains(finding.rule())
        && !request.excludedClass().test(finding.place().className())) {
      detections.add(detection);
    }
  }

  void add(Problem problem) {
    if (problem.className().isEmpty() || !request.excludedClass().test(problem.className())) {
      problems.add(problem);
    }
  }

  void addMissing(Set<String> classes) {
    if (!classes.isEmpty()) {
      String names =
          String.join(
              ", ",
              Iterables.transform(
                  Iterables.limit(new TreeSet<>(classes), NAMES_SHOWN), Types::binaryName));
      String count = classes.size() == 1 ? "1 class is" : classes.size() + " classes are";
      add(
          new Problem(
              Problem.Level.WARNING,
              "",
              count
                  + " not on the class path, so calls to them are not followed: "
                  + names
                  + (classes.size() > NAMES_SHOWN ? ", ..." : "")));
    }
  }

  AnalysisResult result(int classes) {
    Map<String, Long> counters = new LinkedHashMap<>();
    counters.put("steps", steps);
    for (Limit limit : Limit.values()) {
      counters.put(limit.label(), limits.getOrDefault(limit, 0L));
    }
    long cut = limits.getOrDefault(Limit.DROPPED, 0L);
    if (cut > 0) {
      add(
          new Problem(
              Problem.Level.NOTE,
              "",
              (cut == 1 ? "1 method has" : cut + " methods have")
                  + " more paths than the budget allows; some were not followed"));
    }
    return new AnalysisResult(
        findings(), List.copyOf(new LinkedHashSet<>(problems)), classes, methods, phases, counters);
  }

  /**
   * One finding for each cause: none for a caller where the callee has it, and one for the copies
   * of a field initialiser or an inlined body.
   */
  private List<Finding> findings() {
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
