package dev.pathwise.state;

import dev.pathwise.adt.Numbered;
import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;
import org.jspecify.annotations.Nullable;

/**
 * What a variable or a region holds. One method's analysis has one object for each value, so {@code
 * ==} compares them.
 */
public abstract sealed class Value implements Kinded, Numbered
    permits NullValue, IntValue, StringValue, TypeValue, EnumValue, Symbol {
  private final Kind kind;
  private final int hash;
  private final Sort sort;
  private int id;
  private @Nullable Origin origin;

  Value(Kind kind, int hash, Sort sort) {
    this.kind = kind;
    this.hash = hash * 31 + kind.ordinal();
    this.sort = sort;
  }

  public static boolean classof(Kinded node) {
    return node.kind().between(Kind.NULL_VALUE, Kind.OPERATION);
  }

  @Override
  public final Kind kind() {
    return kind;
  }

  @Override
  public final int id() {
    return id;
  }

  public final Sort sort() {
    return sort;
  }

  /** Why this may be a bad value; null if nothing says so. */
  public final @Nullable Origin origin() {
    return origin;
  }

  /**
   * Whether a caller can tell what this is from its own state: a parameter, or what is reached from
   * parameters and static fields.
   */
  public boolean isInput() {
    return false;
  }

  /** Whether this is the same in every method and on every path. */
  public final boolean isConstant() {
    return kind.between(Kind.NULL_VALUE, Kind.ENUM_VALUE);
  }

  /** How many loads and operations lie between this and a plain symbol. */
  public int depth() {
    return 0;
  }

  final void number(int id) {
    this.id = id;
  }

  final void explain(Origin origin) {
    this.origin = origin;
  }

  /** Whether {@code other}, of the same kind, names the same value. */
  abstract boolean matches(Value other);

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Value value
            && hash == value.hash
            && kind == value.kind
            && matches(value));
  }

  @Override
  public final int hashCode() {
    return hash;
  }
}
