package dev.pathwise.finding;

/**
 * Something that the analysis could not do in full.
 *
 * @param className the binary name of the class concerned; empty if there is none
 * @param message one sentence that names the input and the cause
 */
public record Problem(Level level, String className, String message) {

  /** How much a problem matters. */
  public enum Level {
    /** Code was not analysed, so the scan cannot be called clean. */
    ERROR,
    /** Results may be poorer, as with a missing dependency. */
    WARNING,
    /** A budget was reached. */
    NOTE
  }
}
