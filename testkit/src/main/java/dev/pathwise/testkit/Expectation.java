package dev.pathwise.testkit;

import com.google.common.base.Ascii;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One finding that a source's markers ask for.
 *
 * @param label a rule's id or a probe's answer
 * @param lines the lines on which it may be
 */
record Expectation(String label, boolean isLow, List<Integer> lines) {
  private static final Pattern MARKER =
      Pattern.compile("//\\s*expect(-\\w+)?\\s*:\\s*([\\w-]*)", Pattern.CASE_INSENSITIVE);

  static List<Expectation> in(Source source) {
    List<Expectation> expectations = new ArrayList<>();
    Map<String, List<Integer>> alternatives = new LinkedHashMap<>();
    List<String> lines = source.text().lines().toList();
    for (int line = 1; line <= lines.size(); line++) {
      Matcher marker = MARKER.matcher(lines.get(line - 1));
      while (marker.find()) {
        String label = marker.group(2);
        switch (Ascii.toLowerCase(Objects.toString(marker.group(1), ""))) {
          case "" -> expectations.add(new Expectation(label, false, List.of(line)));
          case "-low" -> expectations.add(new Expectation(label, true, List.of(line)));
          case "-one" -> alternatives.computeIfAbsent(label, unused -> new ArrayList<>()).add(line);
          default ->
              throw new AssertionError(
                  "%s:%d: the markers are expect, expect-one and expect-low, not expect%s"
                      .formatted(source.name(), line, marker.group(1)));
        }
      }
    }
    alternatives.forEach(
        (label, places) -> expectations.add(new Expectation(label, false, places)));
    return expectations;
  }

  /** What a marker calls the finding. */
  static String labelOf(Finding finding) {
    return finding.rule().equals(ProbeChecker.RULE.id()) ? finding.message() : finding.rule();
  }

  /** Whether the finding is the one asked for, whatever its confidence. */
  boolean names(Finding finding) {
    return label.equals(labelOf(finding)) && lines.contains(finding.place().line());
  }

  boolean isMetBy(Finding finding) {
    return names(finding) && isLow == (finding.confidence() == Confidence.LOW);
  }
}
