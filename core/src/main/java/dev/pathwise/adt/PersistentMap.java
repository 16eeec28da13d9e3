package dev.pathwise.adt;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map, iterated in the order of its keys' ids: {@link Numbered} keys, then the others
 * as the factory first stored them. Equal maps of one factory are the same object.
 *
 * <p>A map is a node of a big-endian Patricia trie, whose shape depends only on the ids in it: it
 * is empty, a leaf with one entry, or a branch with two non-empty halves. One class plays all three
 * parts, so that no call on the hot path is virtual.
 */
@SuppressWarnings("ReferenceEquality") // Nodes are interned.
public final class PersistentMap<K, V> {
  private final CollectionFactory factory;
  private final int hash;
  private final int size;

  /** A leaf's id, or the bits above {@link #bit} that all ids under a branch share. */
  private final int prefix;

  /** The highest bit in which the ids under a branch differ; zero if this is no branch. */
  private final int bit;

  private final K key;
  private final V value;
  private final PersistentMap<K, V> low;
  private final PersistentMap<K, V> high;

  PersistentMap(CollectionFactory factory) {
    this(factory, 0, 0, 0, 0, null, null, null, null);
  }

  PersistentMap(CollectionFactory factory, int hash, int id, K key, V value) {
    this(factory, hash, 1, id, 0, key, value, null, null);
  }

  PersistentMap(
      CollectionFactory factory, int hash, PersistentMap<K, V> low, PersistentMap<K, V> high) {
    this(
        factory,
        hash,
        low.size + high.size,
        low.prefix,
        Integer.highestOneBit(low.prefix ^ high.prefix),
        null,
        null,
        low,
        high);
  }

  @SuppressWarnings("NullAway") // Only a leaf's entry and a branch's halves are ever used.
  private PersistentMap(
      CollectionFactory factory,
      int hash,
      int size,
      int anyId,
      int bit,
      @Nullable K key,
      @Nullable V value,
      @Nullable PersistentMap<K, V> low,
      @Nullable PersistentMap<K, V> high) {
    this.factory = factory;
    this.hash = hash;
    this.size = size;
    this.prefix = bit == 0 ? anyId : bitsAbove(bit, anyId);
    this.bit = bit;
    this.key = key;
    this.value = value;
    this.low = low;
    this.high = high;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public int size() {
    return size;
  }

  public @Nullable V get(K wanted) {
    if (size == 0) {
      return null;
    }
    int id = factory.peekId(wanted);
    PersistentMap<K, V> node = this;
    while (node.bit != 0) {
      node = (id & node.bit) == 0 ? node.low : node.high;
    }
    return node.prefix == id && node.hasKey(wanted) ? node.value : null;
  }

  public boolean containsKey(K wanted) {
    return get(wanted) != null;
  }

  public PersistentMap<K, V> put(K newKey, V newValue) {
    return insert(factory.claimId(newKey), newKey, newValue);
  }

  private PersistentMap<K, V> insert(int id, K newKey, V newValue) {
    if (spans(id)) {
      return (id & bit) == 0
          ? withHalves(low.insert(id, newKey, newValue), high)
          : withHalves(low, high.insert(id, newKey, newValue));
    }
    if (size == 1 && prefix == id) {
      requireKey(newKey);
      return withValue(newValue);
    }
    PersistentMap<K, V> leaf = factory.leaf(id, newKey, newValue);
    return below(id, prefix) ? join(leaf, this) : join(this, leaf);
  }

  public PersistentMap<K, V> remove(K oldKey) {
    return size == 0 ? this : delete(factory.peekId(oldKey), oldKey);
  }

  private PersistentMap<K, V> delete(int id, K oldKey) {
    if (bit == 0) {
      return prefix == id && hasKey(oldKey) ? factory.emptyMap() : this;
    }
    return (id & bit) == 0
        ? withHalves(low.delete(id, oldKey), high)
        : withHalves(low, high.delete(id, oldKey));
  }

  public PersistentMap<K, V> removeIf(BiPredicate<? super K, ? super V> unwanted) {
    if (bit != 0) {
      return withHalves(low.removeIf(unwanted), high.removeIf(unwanted));
    }
    return size == 1 && unwanted.test(key, value) ? factory.emptyMap() : this;
  }

  public boolean anyMatch(BiPredicate<? super K, ? super V> wanted) {
    if (bit != 0) {
      return low.anyMatch(wanted) || high.anyMatch(wanted);
    }
    return size == 1 && wanted.test(key, value);
  }

  public void forEach(BiConsumer<? super K, ? super V> action) {
    if (bit != 0) {
      low.forEach(action);
      high.forEach(action);
    } else if (size == 1) {
      action.accept(key, value);
    }
  }

  /** A copy of the keys. */
  public List<K> keys() {
    List<K> keys = new ArrayList<>(size);
    forEach((each, unused) -> keys.add(each));
    return keys;
  }

  /** Visits, in id order, the keys at which the maps differ. Shared subtrees cost nothing. */
  public void forEachDifference(PersistentMap<K, V> other, Difference<K, V> difference) {
    // A merge that always keeps this side builds no node.
    merge(
        other,
        (each, mine, theirs) -> {
          difference.accept(each, mine, theirs);
          return mine;
        });
  }

  /** Keeps the entries that both maps have, and asks the merger about the rest in id order. */
  public PersistentMap<K, V> merge(PersistentMap<K, V> other, Merger<K, V> merger) {
    if (other == this) {
      return this;
    }
    if (other.factory != factory) {
      throw new IllegalArgumentException("the maps come from different factories");
    }
    if (size == 0 || other.size == 0) {
      return size == 0 ? other.mergeAlone(merger, false) : mergeAlone(merger, true);
    }
    if (bit == other.bit && prefix == other.prefix) {
      if (bit != 0) {
        return withHalves(low.merge(other.low, merger), high.merge(other.high, merger));
      }
      requireKey(other.key);
      return withValue(merger.merge(key, value, other.value));
    }
    if (below(other.bit, bit) && spans(other.prefix)) {
      return (other.prefix & bit) == 0
          ? withHalves(low.merge(other, merger), high.mergeAlone(merger, true))
          : withHalves(low.mergeAlone(merger, true), high.merge(other, merger));
    }
    if (other.spans(prefix)) {
      return (prefix & other.bit) == 0
          ? join(merge(other.low, merger), other.high.mergeAlone(merger, false))
          : join(other.low.mergeAlone(merger, false), merge(other.high, merger));
    }
    return below(prefix, other.prefix)
        ? join(mergeAlone(merger, true), other.mergeAlone(merger, false))
        : join(other.mergeAlone(merger, false), mergeAlone(merger, true));
  }

  /** Merges a subtree that has no key in common with the other side. */
  private PersistentMap<K, V> mergeAlone(Merger<K, V> merger, boolean mine) {
    if (bit != 0) {
      return withHalves(low.mergeAlone(merger, mine), high.mergeAlone(merger, mine));
    }
    return withValue(mine ? merger.merge(key, value, null) : merger.merge(key, null, value));
  }

  private PersistentMap<K, V> withValue(@Nullable V newValue) {
    if (newValue == null) {
      return factory.emptyMap();
    }
    return Objects.equals(newValue, value) ? this : factory.leaf(prefix, key, newValue);
  }

  private PersistentMap<K, V> withHalves(PersistentMap<K, V> newLow, PersistentMap<K, V> newHigh) {
    return isBranchOf(newLow, newHigh) ? this : join(newLow, newHigh);
  }

  /** Joins two tries of which neither spans an id of the other, the lower ids first. */
  private PersistentMap<K, V> join(PersistentMap<K, V> lower, PersistentMap<K, V> higher) {
    if (lower.size == 0) {
      return higher;
    }
    return higher.size == 0 ? lower : factory.branch(lower, higher);
  }

  boolean isLeafOf(Object someKey, Object someValue) {
    return hasKey(someKey) && Objects.equals(someValue, value);
  }

  boolean isBranchOf(PersistentMap<?, ?> someLow, PersistentMap<?, ?> someHigh) {
    return low == someLow && high == someHigh;
  }

  private boolean hasKey(Object someKey) {
    return someKey == key || someKey.equals(key);
  }

  private void requireKey(K sameKey) {
    if (!hasKey(sameKey)) {
      throw new IllegalArgumentException(key + " and " + sameKey + " share the id " + prefix);
    }
  }

  /** Whether this is a branch under which the id belongs. */
  private boolean spans(int id) {
    return bit != 0 && bitsAbove(bit, id) == prefix;
  }

  private static int bitsAbove(int bit, int id) {
    return id & (-bit << 1);
  }

  /** Unsigned less-than. */
  private static boolean below(int a, int b) {
    return a + Integer.MIN_VALUE < b + Integer.MIN_VALUE;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "{", "}");
    forEach((each, its) -> text.add(each + "=" + its));
    return text.toString();
  }
}
