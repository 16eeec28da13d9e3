package dev.pathwise.testkit;

import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Flow;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Step;
import dev.pathwise.scan.AnalysisResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** What the checkers made of some sources, to be compared with the sources' markers. */
public final class Outcome {
  private final List<Source> sources;
  private final Map<String, Source> origins;
  private final AnalysisResult result;

  Outcome(List<Source> sources, Map<String, Source> origins, AnalysisResult result) {
    this.sources = List.copyOf(sources);
    this.origins = origins;
    this.result = result;
  }

  /** The findings of every confidence, in a fixed order. */
  public List<Finding> findings() {
    return result.findings();
  }

  /** What the analysis could not do in full, such as a checker that threw. */
  public List<Problem> problems() {
    return result.problems();
  }

  /** Fails, listing every difference, unless the findings are those marked and nothing failed. */
  public void verify() {
    failOn(sources.stream().flatMap(source -> differences(source).stream()).toList());
  }

  /** As {@link #verify}, with one test for each source, for a JUnit {@code @TestFactory}. */
  public Stream<DynamicTest> tests() {
    return sources.stream()
        .map(source -> DynamicTest.dynamicTest(source.name(), () -> failOn(differences(source))));
  }

  private static void failOn(List<String> differences) {
    if (!differences.isEmpty()) {
      throw new AssertionError(String.join("\n", differences));
    }
  }

  private List<String> differences(Source source) {
    List<String> differences = new ArrayList<>();
    for (Problem problem : problems()) {
      if (problem.level() == Problem.Level.ERROR && source.equals(sourceOf(problem.className()))) {
        differences.add("error: " + problem.message());
      }
    }
    List<Finding> found =
        findings().stream()
            .filter(finding -> source.equals(sourceOf(finding.place().className())))
            .toList();
    List<Expectation> expected = Expectation.in(source);
    for (Expectation expectation : expected) {
      if (found.stream().noneMatch(expectation::isMetBy)) {
        differences.add(missing(source, expectation, found));
      }
    }
    for (Finding finding : found) {
      if (finding.confidence() != Confidence.LOW
          && expected.stream().noneMatch(expectation -> expectation.names(finding))) {
        differences.add(unmarked(source, finding));
      }
    }
    return differences;
  }

  /** What belongs to no source is charged to the first, so that it cannot pass unseen. */
  private Source sourceOf(String className) {
    return origins.getOrDefault(className, sources.get(0));
  }

  private static String missing(Source source, Expectation expectation, List<Finding> found) {
    String instead =
        found.stream()
            .filter(expectation::names)
            .findFirst()
            .map(finding -> "it is " + grade(finding))
            .orElse("it is not reported");
    return at(
        source,
        expectation.lines().get(0),
        "expected "
            + expectation.label()
            + (expectation.isLow() ? " at low confidence" : "")
            + (expectation.lines().size() > 1 ? " on one of lines " + expectation.lines() : "")
            + ", but "
            + instead);
  }

  private static String unmarked(Source source, Finding finding) {
    int line = finding.place().line();
    if (finding.rule().equals(ProbeChecker.RULE.id())) {
      return at(source, line, "the probe answers " + finding.message());
    }
    StringBuilder text =
        new StringBuilder(
            at(
                source,
                line,
                "unexpected %s: %s; it is %s"
                    .formatted(finding.rule(), finding.message(), grade(finding))));
    for (Flow flow : finding.flows()) {
      for (Step step : flow.steps()) {
        text.append(
            "\n      %s%s:%d: %s"
                .formatted(
                    "  ".repeat(step.depth()),
                    step.place().sourceFile(),
                    step.place().line(),
                    step.message()));
      }
    }
    return text.toString();
  }

  private static String grade(Finding finding) {
    return "of " + finding.confidence().label() + " confidence (" + finding.reason() + ")";
  }

  private static String at(Source source, int line, String message) {
    String code = source.text().lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
    return source.name() + ":" + line + ": " + message + "\n    " + code.strip();
  }
}
