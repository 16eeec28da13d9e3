package dev.pathwise.checker;

/**
 * The code that a path crosses from the evidence of a bad value to its use.
 *
 * @param instructions how far apart the two stand; negative if the use comes first, in a loop
 * @param loops whether a loop lies between them
 * @param unwinding whether the use is in the clean-up after an exception from the method or a
 *     library
 */
public record Stretch(int instructions, boolean loops, boolean unwinding) {
  public static final Stretch NONE = new Stretch(0, false, false);

  /** Whether the use follows the evidence by at most that many instructions. */
  public boolean isWithin(int limit) {
    return instructions >= 0 && instructions <= limit;
  }
}
