package dev.pathwise.state;

/** A trait that holds a stack of {@code T}, empty at first. */
@SuppressWarnings("UnusedTypeParameter") // It types the state's accessors.
public final class ListTrait<T> extends Trait {
  ListTrait(String name) {
    super(name);
  }
}
