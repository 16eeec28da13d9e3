package dev.pathwise.state;

import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;

/** Null. Each place that makes one has its own, so that it can say where it came from. */
public final class NullValue extends Value {
  private static final Sort SORT = Sort.OBJECT.within(Range.ZERO);
  private final long name;

  NullValue(long name) {
    super(Kind.NULL_VALUE, Long.hashCode(name * 0x9E3779B97F4A7C15L), SORT);
    this.name = name;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.NULL_VALUE;
  }

  /** Where it arose, as a {@link ValueFactory#name}. */
  public long name() {
    return name;
  }

  @Override
  boolean matches(Value other) {
    return name == ((NullValue) other).name;
  }

  @Override
  public String toString() {
    return "null";
  }
}
