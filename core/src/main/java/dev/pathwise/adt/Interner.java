package dev.pathwise.adt;

import org.jspecify.annotations.Nullable;

/** Keeps one instance of each distinct value, in an open-addressed table. Not thread-safe. */
public final class Interner<T> {
  private static final int INITIAL_CAPACITY = 32;

  private @Nullable Object[] entries;
  private int[] hashes;
  private int size;

  /** A table for a few objects. */
  public Interner() {
    this(0);
  }

  /** A table with room for about this many objects before it must grow. */
  public Interner(int expected) {
    int capacity = Math.max(INITIAL_CAPACITY, Integer.highestOneBit(expected) * 2);
    entries = new Object[capacity];
    hashes = new int[capacity];
  }

  /** The first instance seen that equals the candidate. */
  @SuppressWarnings("unchecked") // Only instances of T are inserted.
  public T intern(T candidate) {
    int hash = spread(candidate.hashCode());
    int slot = probe(hash, hash);
    for (Object entry; (entry = entries[slot]) != null; slot = probe(slot + 1, hash)) {
      if (entry == candidate || candidate.equals(entry)) {
        return (T) entry;
      }
    }
    return insert(slot, hash, candidate);
  }

  /** How many distinct values have been seen. */
  public int size() {
    return size;
  }

  /** Mixes all bits of a hash into the low ones, which choose the slot. */
  static int spread(int hash) {
    int mixed = (hash ^ (hash >>> 16)) * 0x9E3779B9;
    return mixed ^ (mixed >>> 15);
  }

  /**
   * The first slot at or after {@code start} that is free or holds an entry with this hash. The
   * factory probes for itself, so that it can compare fields before it allocates a node.
   */
  int probe(int start, int hash) {
    int mask = entries.length - 1;
    int slot = start & mask;
    while (entries[slot] != null && hashes[slot] != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  @Nullable Object at(int slot) {
    return entries[slot];
  }

  /** Fills the free slot at which a probe ended. */
  <E extends T> E insert(int slot, int hash, E entry) {
    entries[slot] = entry;
    hashes[slot] = hash;
    if (++size * 2 > entries.length) {
      grow();
    }
    return entry;
  }

  private void grow() {
    @Nullable Object[] oldEntries = entries;
    int[] oldHashes = hashes;
    // Most tables stay tiny; those that do not should get through the small sizes quickly.
    int capacity = oldEntries.length * (oldEntries.length < 4096 ? 4 : 2);
    entries = new Object[capacity];
    hashes = new int[capacity];
    for (int old = 0; old < oldEntries.length; old++) {
      if (oldEntries[old] != null) {
        int slot = oldHashes[old] & (capacity - 1);
        while (entries[slot] != null) {
          slot = (slot + 1) & (capacity - 1);
        }
        entries[slot] = oldEntries[old];
        hashes[slot] = oldHashes[old];
      }
    }
  }
}
