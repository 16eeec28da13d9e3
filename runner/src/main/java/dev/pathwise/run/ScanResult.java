package dev.pathwise.run;

import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import dev.pathwise.report.Report;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What a scan found.
 *
 * @param report the findings that are left after every filter, and the problems
 * @param failOn which of those findings fail the scan
 * @param phases the wall time of each phase, in order
 * @param counters figures such as the budgets that were hit, in order
 */
public record ScanResult(
    Report report, FailOn failOn, Map<String, Duration> phases, Map<String, Long> counters) {

  /** The verdict of a scan. */
  public enum Status {
    CLEAN,
    /** There are findings that fail the scan. */
    FINDINGS,
    /** Some code was not analysed, whatever was found in the rest. */
    INCOMPLETE
  }

  /** The problems to print. A note about one class, such as a budget that it hit, is a detail. */
  public List<Problem> problemsToShow(boolean details) {
    return report.problems().stream()
        .filter(each -> details || each.level() != Problem.Level.NOTE || each.className().isEmpty())
        .toList();
  }

  /** The phases and counters, as the lines of a table. */
  public List<String> statistics() {
    List<String> lines = new ArrayList<>();
    phases.forEach((name, time) -> lines.add(row(name, time.toMillis()) + " ms"));
    counters.forEach((name, count) -> lines.add(row(name, count)));
    return lines;
  }

  private static String row(String name, long figure) {
    return String.format(Locale.ROOT, "%-40s %,12d", name, figure);
  }

  /** Whether a finding is certain enough to fail the scan. */
  public boolean fails(Finding finding) {
    return failOn.covers(finding.confidence());
  }

  /** How many findings fail the scan. */
  public int failing() {
    return (int) report.findings().stream().filter(this::fails).count();
  }

  /** The verdict. */
  public Status status() {
    for (Problem problem : report.problems()) {
      if (problem.level() == Problem.Level.ERROR) {
        return Status.INCOMPLETE;
      }
    }
    return failing() > 0 ? Status.FINDINGS : Status.CLEAN;
  }
}
