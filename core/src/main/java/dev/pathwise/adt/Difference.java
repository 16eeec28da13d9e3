package dev.pathwise.adt;

import org.jspecify.annotations.Nullable;

/** Receives a key at which two maps differ. A null value means that the map lacks the key. */
@FunctionalInterface
public interface Difference<K, V> {
  void accept(K key, @Nullable V mine, @Nullable V theirs);
}
