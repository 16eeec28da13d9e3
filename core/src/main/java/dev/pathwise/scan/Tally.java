package dev.pathwise.scan;

import com.google.common.collect.Iterables;
import dev.pathwise.engine.Limit;
import dev.pathwise.engine.MethodResult;
import dev.pathwise.finding.Problem;
import dev.pathwise.ir.Types;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Gathers the results of all methods of a scan. */
final class Tally {
  private static final int NAMES_SHOWN = 3;

  /**
   * All that a scan found, before classes are excluded. The cache keeps this.
   *
   * @param limits how many methods reached each
   */
  record Totals(
      List<MethodResult.Detection> detections,
      List<Problem> problems,
      Map<Limit, Long> limits,
      int classes,
      int methods,
      long steps) {}

  private final Set<String> rules;
  private final List<MethodResult.Detection> detections = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private final Map<Limit, Long> limits = new EnumMap<>(Limit.class);
  private int classes;
  private int methods;
  private int cached;
  private long steps;

  Tally(Set<String> rules) {
    this.rules = rules;
  }

  void addClasses(int count) {
    classes += count;
  }

  void addCached(int count) {
    cached += count;
  }

  /** How many methods' results came from the cache. */
  int cached() {
    return cached;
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
    if (rules.contains(detection.finding().rule())) {
      detections.add(detection);
    }
  }

  void add(Problem problem) {
    problems.add(problem);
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

  Totals totals() {
    return new Totals(detections, problems, limits, classes, methods, steps);
  }
}
