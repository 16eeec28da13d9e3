package dev.pathwise.state;

import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;

/**
 * A value that nothing more is known of, such as an unknown call's result. It is named by where and
 * in which round it arose, so that paths agree on it.
 */
public final class Conjured extends Symbol {
  private final long name;

  Conjured(long name, Sort sort) {
    super(Kind.CONJURED, Long.hashCode(name * 0x9E3779B97F4A7C15L), sort);
    this.name = name;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.CONJURED;
  }

  /** Where it arose, as a {@link ValueFactory#name}. */
  public long name() {
    return name;
  }

  @Override
  boolean matches(Value other) {
    return name == ((Conjured) other).name
        && sort().bounds().equals(other.sort().bounds())
        && sort().descriptor().equals(other.sort().descriptor());
  }

  @Override
  public String toString() {
    return "$" + id();
  }
}
