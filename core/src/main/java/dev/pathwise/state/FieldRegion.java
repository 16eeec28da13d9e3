package dev.pathwise.state;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;

/** A field of an object. */
public final class FieldRegion extends Region {
  private final Value base;
  private final FieldRef field;
  private final boolean stable;

  FieldRegion(Value base, FieldRef field, boolean stable) {
    super(base.id() * 8191 + field.hashCode());
    this.base = base;
    this.field = field;
    this.stable = stable;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.FIELD_REGION;
  }

  @Override
  public Kind kind() {
    return Kind.FIELD_REGION;
  }

  @Override
  public Value base() {
    return base;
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
    return base.isInput();
  }

  @Override
  public int depth() {
    return base.depth() + 1;
  }

  @Override
  boolean matches(Region other) {
    return base.equals(other.base()) && field.equals(other.field());
  }

  @Override
  public String toString() {
    return base + "." + field.name();
  }
}
