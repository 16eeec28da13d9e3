package dev.pathwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Rule;
import dev.pathwise.run.Pathwise;
import dev.pathwise.run.ScanOptions;
import dev.pathwise.run.ScanResult;
import dev.pathwise.run.project.FolderContents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SampleApplicationTest {
  private static final Path SAMPLE = Path.of("../samples/app");
  private static final Pattern BUG = Pattern.compile("/\\*\\* Bug, ([a-z-]+).*\\R.*?(\\w+)\\(");
  private static final Map<String, Rule> RULES =
      Maps.uniqueIndex(Pathwise.rules(List.of()), Rule::id);
  private static final Predicate<Rule> INJECTION =
      rule -> rule.category() == Rule.Category.SECURITY;

  @Test
  void eachBugRuleFindsItsBugAndNoSafeTwin() throws IOException {
    assertFindsWhatIsPlanted(INJECTION.negate());
  }

  @Test
  void eachInjectionRuleFindsItsBugAndNoSafeTwin() throws IOException {
    assertFindsWhatIsPlanted(INJECTION);
  }

  private static void assertFindsWhatIsPlanted(Predicate<Rule> tested) throws IOException {
    List<String> rules = RULES.values().stream().filter(tested).map(Rule::id).toList();
    List<String> planted = new ArrayList<>();
    for (Path source : FolderContents.of(List.of(SAMPLE)).javaSources()) {
      for (Matcher bug = BUG.matcher(Files.readString(source)); bug.find(); ) {
        if (rules.contains(bug.group(1))) {
          planted.add(
              describe(bug.group(1), MoreFiles.getNameWithoutExtension(source), bug.group(2)));
        }
      }
    }

    ScanResult result =
        Pathwise.scan(
            new ScanOptions().paths(List.of(SAMPLE)).disable(List.of("all")).enable(rules));

    assertThat(planted).hasSameSizeAs(rules);
    assertThat(result.report().findings())
        .map(SampleApplicationTest::describe)
        .containsExactlyInAnyOrderElementsOf(planted);
    assertThat(result.status()).isEqualTo(ScanResult.Status.FINDINGS);
  }

  /** An injection is reported at its sink, which the safe twin may share; its path starts apart. */
  private static String describe(Finding finding) {
    Place place =
        INJECTION.test(RULES.get(finding.rule()))
            ? finding.flows().get(0).steps().get(0).place()
            : finding.place();
    return describe(finding.rule(), place.className().replaceAll(".*\\.", ""), place.method());
  }

  /** A deadlock may be reported on either of its sides. */
  private static String describe(String rule, String className, String method) {
    return rule + " in " + className + (rule.equals("lock-order") ? "" : "." + method);
  }
}
