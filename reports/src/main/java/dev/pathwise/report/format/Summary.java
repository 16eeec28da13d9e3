package dev.pathwise.report.format;

import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import dev.pathwise.report.Report;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The line that closes a report: what was scanned, found, left out and not analysed. */
final class Summary {
  private Summary() {}

  static String of(Report report) {
    StringBuilder line = new StringBuilder("Scanned ");
    line.append(report.classes()).append(report.classes() == 1 ? " class: " : " classes: ");
    line.append(count(report.findings().size(), "finding"));
    Map<Confidence, Integer> found = new EnumMap<>(Confidence.class);
    for (Finding finding : report.findings()) {
      found.merge(finding.confidence(), 1, Integer::sum);
    }
    List<String> parts = new ArrayList<>();
    for (Confidence confidence : List.of(Confidence.HIGH, Confidence.MEDIUM, Confidence.LOW)) {
      add(parts, found.getOrDefault(confidence, 0), confidence.label());
    }
    if (!parts.isEmpty()) {
      line.append(" (").append(String.join(", ", parts)).append(')');
    }
    List<String> hidden = hidden(report.hidden());
    if (!hidden.isEmpty()) {
      line.append("; not shown: ").append(String.join(", ", hidden));
    }
    int errors = 0;
    for (Problem problem : report.problems()) {
      errors += problem.level() == Problem.Level.ERROR ? 1 : 0;
    }
    if (errors > 0) {
      line.append("; ").append(count(errors, "part")).append(" could not be analysed");
    }
    return line.append('.').toString();
  }

  private static List<String> hidden(Report.Hidden hidden) {
    List<String> parts = new ArrayList<>();
    add(parts, hidden.baselined(), "in the baseline");
    add(parts, hidden.suppressed(), "suppressed");
    add(parts, hidden.unchanged(), "on unchanged lines");
    add(parts, hidden.lessCertain(), "of lower confidence");
    return parts;
  }

  private static void add(List<String> parts, int count, String what) {
    if (count > 0) {
      parts.add(count + " " + what);
    }
  }

  static String count(int count, String noun) {
    return (count == 0 ? "no" : Integer.toString(count)) + " " + noun + (count == 1 ? "" : "s");
  }
}
