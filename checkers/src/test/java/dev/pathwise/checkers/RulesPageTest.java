package dev.pathwise.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.finding.Rule;
import dev.pathwise.scan.Analyzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps the manual's page of rules equal to what the checkers declare. */
class RulesPageTest {
  private static final Path PAGE = Path.of("..", "docs", "rules.md");
  private static final String REGENERATE =
      "mvn -q -Dquick -pl checkers -am test -Dtest=RulesPageTest"
          + " -Dsurefire.failIfNoSpecifiedTests=false -Dregenerate";

  @Test
  void thePageIsUpToDate() throws IOException {
    String page = page(Analyzer.withCheckersFrom(getClass().getClassLoader()).rules());
    if (Boolean.getBoolean("regenerate")) {
      Files.writeString(PAGE, page);
    }
    assertThat(Files.readAllLines(PAGE))
        .withFailMessage("docs/rules.md is stale; run: %s", REGENERATE)
        .isEqualTo(page.lines().toList());
  }

  private static String page(List<Rule> unsorted) {
    List<Rule> rules = unsorted.stream().sorted(Comparator.comparing(Rule::category)).toList();
    return """
        <!-- Generated from the checkers' rules by: %s -->
        # Rules

        `pathwise rules RULE` prints any of these. Turn one on or off with `--enable` or `--disable`.

        | Rule | Finds | CWE | By default |
        |---|---|---|---|
        %s%s"""
        .formatted(
            REGENERATE,
            rules.stream().map(RulesPageTest::row).collect(Collectors.joining()),
            rules.stream().map(RulesPageTest::section).collect(Collectors.joining()));
  }

  private static String row(Rule rule) {
    return "| [`%1$s`](#%1$s) | %2$s | [%3$s](https://cwe.mitre.org/data/definitions/%3$s.html) | %4$s |\n"
        .formatted(rule.id(), rule.summary(), rule.cwe(), rule.enabledByDefault() ? "on" : "off");
  }

  private static String section(Rule rule) {
    return """

        ## %s

        %s

        Reported:

        ```java
        %s
        ```

        Mended:

        ```java
        %s
        ```
        """
        .formatted(
            rule.id(), rule.description(), rule.badExample().strip(), rule.goodExample().strip());
  }
}
