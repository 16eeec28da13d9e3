package dev.pathwise.differential;

import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Place;
import java.util.List;
import java.util.Map;

/**
 * An exception that the JVM raised, whether or not the program caught it.
 *
 * @param stack the line that failed, and then those of the calls that led to it
 */
record Fault(Class<?> thrown, List<Line> stack) {
  static final Map<Class<?>, String> RULES =
      Map.of(
          NullPointerException.class, "null-dereference",
          ArithmeticException.class, "division-by-zero",
          ArrayIndexOutOfBoundsException.class, "index-out-of-bounds",
          ClassCastException.class, "bad-cast");

  /** A line of the program or of the classes that it uses. */
  record Line(String className, int number) {
    static Line of(Place place) {
      return new Line(place.className(), place.line());
    }

    @Override
    public String toString() {
      return className + ":" + number;
    }
  }

  String rule() {
    return RULES.get(thrown);
  }

  /** Whether the finding stands at the failing line, or at a call on the way to it. */
  boolean isReportedBy(Finding finding) {
    return finding.rule().equals(rule()) && stack.contains(Line.of(finding.place()));
  }

  @Override
  public String toString() {
    return thrown.getSimpleName() + " at " + stack;
  }
}
