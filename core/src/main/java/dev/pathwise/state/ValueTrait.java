package dev.pathwise.state;

/** A trait that holds one {@code T}. */
public final class ValueTrait<T> extends Trait {
  private final T initial;

  ValueTrait(String name, T initial) {
    super(name);
    this.initial = initial;
  }

  T initial() {
    return initial;
  }
}
