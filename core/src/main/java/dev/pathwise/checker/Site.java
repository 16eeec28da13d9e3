package dev.pathwise.checker;

import dev.pathwise.finding.Place;
import dev.pathwise.state.Trace;
import org.jspecify.annotations.Nullable;

/**
 * Where in the method something happened. It can be kept in a trait, to report at later.
 *
 * @param inside where it happened within the call made there, if it was replayed from a callee
 */
public record Site(int instruction, Place place, @Nullable Trace inside) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Site that && instruction == that.instruction;
  }

  @Override
  public int hashCode() {
    return instruction;
  }

  @Override
  public String toString() {
    return "line " + place.line();
  }
}
