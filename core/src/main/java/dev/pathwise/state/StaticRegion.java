package dev.pathwise.state;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;
import dev.pathwise.ir.Types;
import org.jspecify.annotations.Nullable;

/** A static field. */
public final class StaticRegion extends Region {
  private final FieldRef field;
  private final boolean stable;

  StaticRegion(FieldRef field, boolean stable) {
    super(field.hashCode());
    this.field = field;
    this.stable = stable;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.STATIC_REGION;
  }

  @Override
  public Kind kind() {
    return Kind.STATIC_REGION;
  }

  @Override
  public @Nullable Value base() {
    return null;
  }

  @Override
  public FieldRef field() {
    return field;
  }

  @Override
  public boolean isStable() {
    return stable;
  }

  @Override
  public boolean isInput() {
    return true;
  }

  @Override
  public int depth() {
    return 1;
  }

  @Override
  boolean matches(Region other) {
    return field.equals(other.field());
  }

  @Override
  public String toString() {
    return Types.simpleName(field.owner()) + "." + field.name();
  }
}
