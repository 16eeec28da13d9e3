package dev.pathwise.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Rule;
import dev.pathwise.scan.Analyzer;
import dev.pathwise.testkit.CheckerTester;
import dev.pathwise.testkit.Outcome;
import dev.pathwise.testkit.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class RuleExamplesTest {
  private static final List<Rule> RULES =
      Analyzer.withCheckersFrom(RuleExamplesTest.class.getClassLoader()).rules();
  private static final String IMPORTS =
      """
      import com.sun.net.httpserver.HttpExchange;
      import java.io.*;
      import java.net.*;
      import java.nio.charset.*;
      import java.nio.file.*;
      import java.sql.*;
      import java.util.*;
      import java.util.concurrent.locks.*;
      import javax.naming.directory.*;
      import javax.xml.xpath.*;
      """;

  private static String className(String kind, Rule rule) {
    return kind + "_" + rule.id().replace('-', '_');
  }

  private static Source wrap(String name, String members) {
    return new Source(name + ".java", IMPORTS + "public class " + name + " {\n" + members + "}");
  }

  @TestFactory
  Stream<DynamicTest> aBadExampleGivesJustItsRuleAndAGoodOneNothing() {
    CheckerTester tester = CheckerTester.ofServices();
    List<Source> sources = new ArrayList<>();
    for (Rule rule : RULES) {
      tester.enable(rule.id());
      sources.add(wrap(className("Bad", rule), rule.badExample()));
      sources.add(wrap(className("Good", rule), rule.goodExample()));
    }
    Outcome outcome = tester.analyze(sources);
    assertThat(outcome.problems()).isEmpty();
    return RULES.stream()
        .map(
            rule ->
                dynamicTest(
                    rule.id(),
                    () -> {
                      assertThat(reported(outcome, className("Bad", rule), rule))
                          .as("the bad example of %s", rule.id())
                          .containsExactly(rule.id());
                      assertThat(reported(outcome, className("Good", rule), rule))
                          .as("the good example of %s", rule.id())
                          .isEmpty();
                    }));
  }

  /** The rules that a default scan, with {@code shown} enabled, reports in the class. */
  private static List<String> reported(Outcome outcome, String className, Rule shown) {
    Set<String> enabled =
        RULES.stream()
            .filter(rule -> rule.enabledByDefault() || rule.equals(shown))
            .map(Rule::id)
            .collect(Collectors.toSet());
    return outcome.findings().stream()
        .filter(finding -> finding.place().className().equals(className))
        .filter(finding -> finding.confidence().atLeast(Confidence.MEDIUM))
        .map(Finding::rule)
        .filter(enabled::contains)
        .toList();
  }
}
