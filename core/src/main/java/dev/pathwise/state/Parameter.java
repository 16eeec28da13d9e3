package dev.pathwise.state;

import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;

/** An argument of the method under analysis. */
public final class Parameter extends Symbol {
  private final int index;

  Parameter(int index, Sort sort) {
    super(Kind.PARAMETER, index, sort);
    this.index = index;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.PARAMETER;
  }

  /** Its position, counting a receiver as the first. */
  public int index() {
    return index;
  }

  @Override
  public boolean isInput() {
    return true;
  }

  @Override
  boolean matches(Value other) {
    return index == ((Parameter) other).index;
  }

  @Override
  public String toString() {
    return "arg" + index;
  }
}
