package dev.pathwise.state;

import com.google.common.base.Ascii;
import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;

/** A known string. */
public final class StringValue extends Value {
  private final String value;

  StringValue(String value) {
    super(Kind.STRING_VALUE, value.hashCode(), Sort.STRING);
    this.value = value;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.STRING_VALUE;
  }

  public String value() {
    return value;
  }

  @Override
  boolean matches(Value other) {
    return value.equals(((StringValue) other).value);
  }

  @Override
  public String toString() {
    return '"' + Ascii.truncate(value, 40, "...") + '"';
  }
}
