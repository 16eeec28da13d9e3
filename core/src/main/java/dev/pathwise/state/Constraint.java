package dev.pathwise.state;

import org.jspecify.annotations.Nullable;

/** What a path has learnt about a symbol, and how. */
public record Constraint(Range range, Basis basis) {

  /** How a constraint came about. */
  public enum Basis {
    /** The program would have failed otherwise, as a dereferenced value is not null. */
    IMPLIED,
    /** A callee or the compiler branched on it. */
    ASSUMED,
    /** The method's author tested it, and so thought that it could happen. */
    TESTED,
    /** Paths that disagreed on it were joined, so a new branch on it may be one that cannot run. */
    BLURRED
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Constraint that && basis == that.basis && range.equals(that.range);
  }

  @Override
  public int hashCode() {
    return range.hashCode() * 4 + basis.ordinal();
  }
}
