package dev.pathwise.state;

/** A trait that holds a set of {@code T}, empty at first. */
@SuppressWarnings("UnusedTypeParameter") // It types the state's accessors.
public final class SetTrait<T> extends Trait {
  SetTrait(String name) {
    super(name);
  }
}
