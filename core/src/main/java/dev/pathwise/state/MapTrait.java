package dev.pathwise.state;

/** A trait that holds a map from {@code K} to {@code V}, empty at first. */
@SuppressWarnings("UnusedTypeParameter") // It types the state's accessors.
public final class MapTrait<K, V> extends Trait {
  private final boolean joinable;

  MapTrait(String name, boolean joinable) {
    super(name);
    this.joinable = joinable;
  }

  /** Whether paths that differ in this trait may be joined, keeping the entries of both. */
  public boolean isJoinable() {
    return joinable;
  }
}
