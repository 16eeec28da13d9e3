package dev.pathwise.testkit;

/**
 * Calls by which a test source asks what the engine knows. They do nothing when run. A probe that
 * no path reaches gives no answer, so its line has no marker.
 */
public final class Probe {
  private Probe() {}

  /**
   * Answers {@code TRUE} or {@code FALSE} if all paths agree on the condition, and otherwise {@code
   * UNKNOWN}. Like any test in the source, the condition splits the path.
   */
  public static void eval(boolean condition) {}

  /** Answers {@code REACHED} if some path gets here. */
  public static void reached() {}
}
