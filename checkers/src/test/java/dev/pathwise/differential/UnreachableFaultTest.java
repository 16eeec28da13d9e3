package dev.pathwise.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.testkit.CheckerTester;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Faults that no input reaches, on paths that the solver cannot rule out. None may be high. */
class UnreachableFaultTest {
  private static void assertNotHigh(String members) {
    List<Finding> findings =
        CheckerTester.ofServices().analyze("class Sample {\n" + members + "}").findings();
    assertThat(findings)
        .filteredOn(finding -> finding.subject().equals("none"))
        .extracting(Finding::confidence)
        .isSubsetOf(Confidence.MEDIUM, Confidence.LOW);
  }

  @Test
  void afterADivisorThatIsAlwaysZero() {
    assertNotHigh(
        """
        int run(int n) {
          int share = 7 / ((n << 31) & 7);
          int[] none = null;
          return share + none.length;
        }
        """);
  }

  @Test
  void forAnIndexThatHasFailedAlready() {
    assertNotHigh(
        """
        int run(int[] values, int i) {
          int value = values[i];
          if (i < 0) { int[] none = null; return none.length; }
          return value;
        }
        """);
  }

  @Test
  void forInputsThatOnlyAGuessedExceptionLetsThrough() {
    assertNotHigh(
        """
        static int invert(int n) { return 1 / n; }
        void run(boolean stop) {
          try {
            invert(3);
            if (stop) return;
          } catch (IllegalStateException e) {
          }
          if (stop) { int[] none = null; none[0] = 1; }
        }
        """);
  }

  @Test
  void afterAHelperThatThrowsForTheseArguments() {
    assertNotHigh(
        """
        static void reject(int[] values) {
          try {
            if (values != null) throw new IllegalArgumentException();
          } catch (IllegalStateException e) {
          }
        }
        int run() {
          reject(new int[1]);
          int[] none = null;
          return none.length;
        }
        """);
  }

  @Test
  void forATypeThatACastHasRuledOut() {
    assertNotHigh(
        """
        int run(Object value) {
          Number number = (Number) value;
          if (value instanceof String) { int[] none = null; return none.length; }
          return 0;
        }
        """);
  }

  @Test
  void forAnObjectThatAJoinHasBlurred() {
    assertNotHigh(
        """
        int size;
        Sample next;
        static Sample step(Sample from) { return from.size > 1 ? new Sample() : from.next; }
        int run() {
          Sample first = new Sample();
          first.next = new Sample();
          if (step(first).next != null) { int[] none = null; return none.length; }
          return 0;
        }
        """);
  }

  @Test
  void afterAHelperThatTurnsAFaultIntoAnotherException() {
    assertNotHigh(
        """
        int size;
        Sample next;
        static void reset(Sample from, Object mode) {
          try {
            from.next.size = 0;
          } catch (NullPointerException e) {
            if (from.size > -1 || from.size < 2) throw new IllegalStateException();
          } finally {
            if (mode instanceof String) return;
          }
        }
        int run() {
          reset(new Sample(), new Object());
          int[] none = null;
          return none.length;
        }
        """);
  }

  @Test
  void afterUsingAnObjectThatAJoinHasBlurred() {
    assertNotHigh(
        """
        Sample next;
        Sample step() { return this; }
        static class Last extends Sample { @Override Sample step() { return next; } }
        static void link(Sample from, Sample to) { to.next = from.step(); }
        int run() {
          Sample first = new Sample();
          link(new Last(), first);
          first.next.next = first;
          int[] none = null;
          return none.length;
        }
        """);
  }

  @Test
  void forANegatedTestThatACastHasSettled() {
    assertNotHigh(
        """
        int run(Object value) {
          Integer number = (Integer) value;
          int sum = number + 1;
          if ((value instanceof Number) ^ true) { int[] none = null; return none.length; }
          return sum;
        }
        """);
  }

  @Test
  void forATypeThatTheDeclarationRulesOut() {
    assertNotHigh(
        """
        int run(Number number) {
          Object value = number;
          if (value instanceof int[]) { int[] none = null; return none.length; }
          if (value instanceof Thread) { int[] none = null; return none.length; }
          return 0;
        }
        """);
  }

  @Test
  void afterACastThatFailsOnEachOfManyPaths() {
    assertNotHigh(
        """
        static int length(Object text) { return ((String) text).length(); }
        int run(boolean first, boolean second) {
          Object kept = first ? new Sample() : new Object();
          int length = length(second ? null : new Sample());
          int[] none = null;
          return none.length + length + kept.hashCode();
        }
        """);
  }

  @Test
  void afterACastThatAHelperReachesInManyWays() {
    assertNotHigh(
        """
        int size;
        Sample next;
        Sample step() { return this; }
        static class Last extends Sample { @Override Sample step() { return next; } }
        static void relink(Sample from) {
          from.next = from.size > -1 || from.next.next == null ? from.next.step() : from;
          Last last = (Last) from;
          from.next = new Sample();
        }
        int run() {
          Sample first = new Sample();
          first.size = 1;
          first.next = new Last();
          relink(first);
          int[] none = null;
          return none.length;
        }
        """);
  }

  @Test
  void forAnElementThatTheArrayDoesNotHold() {
    assertNotHigh(
        """
        int run(int n) {
          int[] small = {1, 2};
          if (small[n & 1] > 3) { int[] none = null; return none.length; }
          return 0;
        }
        """);
  }

  @Test
  void afterADivisionByWhatAVirtualCallGives() {
    assertNotHigh(
        """
        int size;
        int weight() { return size; }
        static class Fixed extends Sample { @Override int weight() { return 2; } }
        static int total;
        static void spread(Sample over) { total = 7 / over.weight(); }
        int run() {
          spread(new Sample());
          int[] none = null;
          return none.length;
        }
        """);
  }
}
