package dev.pathwise.state;

/** A trait that holds a map from {@code K} to {@code V}, empty at first. */
@SuppressWarnings("UnusedTypeParameter") // It types the state's accessors.
public final class MapTrait<K, V> extends Trait {
  MapTrait(String name) {
    super(name);
  }
}
