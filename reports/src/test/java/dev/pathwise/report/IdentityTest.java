package dev.pathwise.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Place;
import dev.pathwise.report.source.Location;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentityTest {
  @ParameterizedTest
  @CsvSource({
    "run,run", "lambda$run$12,run", "lambda$new$0,<init>", "lambda$static$1,<clinit>",
    "lambda$run$7fe1a2b$1,run", "lambda$3,lambda", "lambda$null$3,lambda", "run$lambda$2,run",
    "run$lambda-2,run", "$anonfun$run$1,run"
  })
  void aLambdaBelongsToTheMethodThatItIsWrittenIn(String compiled, String written) {
    assertThat(Identity.writtenMethod(compiled)).isEqualTo(written);
  }

  @ParameterizedTest
  @CsvSource({"a.V2$12$3Local2,a.V2$$Local2", "a.B$_run_closure12,a.B$_run_closure"})
  void dropsOnlyTheNumbersThatCompilersMakeUp(String compiled, String kept) {
    Finding finding = Project.finding(new Place("", compiled, "", "run", 1), "s");
    assertThat(Identity.of(finding, new Location("", 1, null)).className()).isEqualTo(kept);
  }
}
