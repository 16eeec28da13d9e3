package dev.pathwise.adt;

import org.jspecify.annotations.Nullable;

/** Settles a key at which two maps differ. Null, as argument or result, means no such key. */
@FunctionalInterface
public interface Merger<K, V> {
  @Nullable V merge(K key, @Nullable V mine, @Nullable V theirs);
}
