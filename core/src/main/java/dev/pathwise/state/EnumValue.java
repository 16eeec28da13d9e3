package dev.pathwise.state;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;

/** An enum constant. */
public final class EnumValue extends Value {
  private final FieldRef field;
  private final int ordinal;
  private final int count;

  EnumValue(FieldRef field, int ordinal, int count) {
    super(Kind.ENUM_VALUE, field.hashCode(), Sort.instance(field.owner(), false));
    this.field = field;
    this.ordinal = ordinal;
    this.count = count;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.ENUM_VALUE;
  }

  public FieldRef field() {
    return field;
  }

  public int ordinal() {
    return ordinal;
  }

  /** How many constants its enum has. */
  public int count() {
    return count;
  }

  @Override
  boolean matches(Value other) {
    return field.equals(((EnumValue) other).field);
  }

  @Override
  public String toString() {
    return field.name();
  }
}
