package dev.pathwise.state;

import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;
import dev.pathwise.ir.Types;

/** A class literal. */
public final class TypeValue extends Value {
  private static final Sort SORT = Sort.instance("java/lang/Class", true);
  private final String type;

  TypeValue(String type) {
    super(Kind.TYPE_VALUE, type.hashCode(), SORT);
    this.type = type;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.TYPE_VALUE;
  }

  /** The class's internal name. */
  public String type() {
    return type;
  }

  @Override
  boolean matches(Value other) {
    return type.equals(((TypeValue) other).type);
  }

  @Override
  public String toString() {
    return Types.simpleName(type) + ".class";
  }
}
