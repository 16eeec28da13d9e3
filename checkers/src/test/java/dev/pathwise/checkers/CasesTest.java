package dev.pathwise.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.testkit.CheckerTester;
import dev.pathwise.testkit.Outcome;
import dev.pathwise.testkit.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * One test for each file under the resource folder {@code cases}, which may use the stand-ins for
 * libraries under {@code library}. {@code -Dcases=FOLDER} runs another folder instead.
 */
class CasesTest {
  private static final Outcome ON_ONE_THREAD = analyze(1);

  private static Outcome analyze(int threads) {
    String folder = System.getProperty("cases");
    return CheckerTester.ofServices()
        .withLibrary(Source.resources("library"))
        .withThreads(threads)
        .analyze(folder == null ? Source.resources("cases") : Source.files(Path.of(folder)));
  }

  @TestFactory
  Stream<DynamicTest> everyCaseGetsTheFindingsThatItMarks() {
    return ON_ONE_THREAD.tests();
  }

  @Test
  void fourThreadsFindWhatOneDoes() {
    Outcome parallel = analyze(4);
    assertThat(textOf(parallel)).isNotEmpty().isEqualTo(textOf(ON_ONE_THREAD));
    assertThat(parallel.problems()).isEqualTo(ON_ONE_THREAD.problems());
  }

  /** The findings in full, but for the temporary folder that each run compiles into. */
  private static List<String> textOf(Outcome outcome) {
    return outcome.findings().stream()
        .map(finding -> finding.toString().replaceAll("pathwise-testkit\\d+", ""))
        .toList();
  }
}
