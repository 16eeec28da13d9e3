package dev.pathwise.state;

import dev.pathwise.adt.Numbered;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;
import org.jspecify.annotations.Nullable;

/** A place in the heap that holds a value. */
public abstract sealed class Region implements Kinded, Numbered
    permits FieldRegion, StaticRegion, ElementRegion {
  private final int hash;
  private int id;

  Region(int hash) {
    this.hash = hash;
  }

  public static boolean classof(Kinded node) {
    return node.kind().between(Kind.FIELD_REGION, Kind.ELEMENT_REGION);
  }

  @Override
  public final int id() {
    return id;
  }

  /** The object that the region is part of; null for a static field. */
  public abstract @Nullable Value base();

  /** The field, unless this is an element. */
  public abstract @Nullable FieldRef field();

  /** Whether the region keeps its value once its object is initialised. */
  public abstract boolean isStable();

  /** Whether a caller can name the region. */
  public abstract boolean isInput();

  /** How many loads it takes to reach the region's content. */
  public abstract int depth();

  final void number(int id) {
    this.id = id;
  }

  abstract boolean matches(Region other);

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Region region
            && hash == region.hash
            && kind() == region.kind()
            && matches(region));
  }

  @Override
  public final int hashCode() {
    return hash;
  }
}
