package dev.pathwise.state;

import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;

/** A known boolean, character or integer of any width. */
public final class IntValue extends Value {
  private final long value;

  IntValue(long value) {
    super(
        Kind.INT_VALUE,
        Long.hashCode(value),
        new Sort(value == (int) value ? "I" : "J", false, Range.of(value)));
    this.value = value;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.INT_VALUE;
  }

  public long value() {
    return value;
  }

  @Override
  boolean matches(Value other) {
    return value == ((IntValue) other).value;
  }

  @Override
  public String toString() {
    return Long.toString(value);
  }
}
