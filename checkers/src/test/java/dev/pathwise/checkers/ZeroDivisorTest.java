package dev.pathwise.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.finding.Finding;
import dev.pathwise.testkit.CheckerTester;
import org.junit.jupiter.api.Test;

class ZeroDivisorTest {
  @Test
  void namesTheLineThatLastMadeItZero() {
    String source =
        """
        class Sample {
          int share(int total) {
            int parts = 0;
            parts++;
            parts--;
            return total / parts;
          }
        }
        """;
    assertThat(CheckerTester.ofServices().analyze(source).findings())
        .extracting(Finding::message)
        .containsExactly("the divisor `parts` is zero here: it is set to 0 at line 5");
  }
}
