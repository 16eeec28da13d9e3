package dev.pathwise.engine;

/** A budget that a method's analysis can reach. */
public enum Limit {
  /** Paths were joined, so facts that relate variables may be lost. */
  JOINED("methods with joined paths"),
  /** A loop was generalised rather than followed to its end. */
  LOOP("methods with generalised loops"),
  /** A call had too many cases, or aliased objects, so its summary was not used. */
  CALL("methods with calls taken as unknown"),
  /** Facts, writes or checks were too deep or too many to keep, or to hand to callers. */
  TRIMMED("methods with trimmed facts"),
  /** The steps ran out, and the rest was explored with few states. */
  STEPS("methods that spent their steps"),
  /** Some paths were not followed. */
  DROPPED("methods with dropped paths");

  private final String label;

  Limit(String label) {
    this.label = label;
  }

  /** What a count of these is called in statistics. */
  public String label() {
    return label;
  }
}
