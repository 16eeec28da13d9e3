package dev.pathwise.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ProbeTest {
  private static void check(String members) {
    CheckerTester.of().check("import dev.pathwise.testkit.Probe; class Probed {" + members + "}");
  }

  @Test
  void evalAnswersForAllPathsTogether() {
    check(
        """
        void compare(int x) {
          if (x > 5) {
            Probe.eval(x > 0); // expect: TRUE
            Probe.eval(x == 3); // expect: FALSE
            Probe.eval(x > 9); // expect: UNKNOWN
          }
        }

        void flag(boolean given) {
          Probe.eval(given); // expect: UNKNOWN
        }
        """);
  }

  @Test
  void aProbeOnNoPathIsSilent() {
    check(
        """
        void branch(int x) {
          if (x > 5) {
            Probe.reached(); // expect: REACHED
            if (x < 2) {
              Probe.reached();
              Probe.eval(x == 0);
            }
          }
        }
        """);
  }

  @Test
  void aProbeAnswersForItsOwnMethodAndNotForCallers() {
    check(
        """
        void callee(boolean given) {
          Probe.eval(given); // expect: UNKNOWN
        }

        void caller() {
          callee(true);
        }
        """);
  }

  @Test
  void aProbeForgetsNothing() {
    check(
        """
        static String shared;

        void clear() {
          shared = null;
          Probe.reached(); // expect: REACHED
          Probe.eval(shared == null); // expect: TRUE
        }
        """);
  }

  @Test
  void aWrongAnswerFailsAndGivesTheRightOne() {
    assertThatThrownBy(() -> check("void m(int x) { Probe.eval(x > 0); // expect: TRUE\n }"))
        .hasMessageContaining("Source1.java:1: expected TRUE, but it is not reported")
        .hasMessageContaining("Source1.java:1: the probe answers UNKNOWN");
  }
}
