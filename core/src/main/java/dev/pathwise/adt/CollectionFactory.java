package dev.pathwise.adt;

import java.util.HashMap;
import java.util.Map;

/**
 * Makes and interns persistent collections. One factory serves one method's analysis, on one
 * thread, and its collections must not be combined with another factory's.
 */
// Nodes are immutable, so one that holds equal contents serves under any type arguments. Interned
// nodes are compared by identity.
@SuppressWarnings({"unchecked", "ReferenceEquality"})
public final class CollectionFactory {
  /** Ids given out here have the top bit set, so that they never meet those of numbered keys. */
  private static final int FIRST_OWN_ID = Integer.MIN_VALUE;

  private final Interner<Object> nodes;
  private final Map<Object, Integer> ownIds = new HashMap<>();
  private final PersistentList<?> emptyList = new PersistentList<>(this);
  private final PersistentMap<?, ?> emptyMap = new PersistentMap<>(this);

  public <T> PersistentList<T> emptyList() {
    return (PersistentList<T>) emptyList;
  }

  public <K, V> PersistentMap<K, V> emptyMap() {
    return (PersistentMap<K, V>) emptyMap;
  }

  public <T> PersistentSet<T> emptySet() {
    return set(emptyMap());
  }

  /** The key's id; for a key never stored, the id that it would get, which no map holds yet. */
  int peekId(Object key) {
    if (key instanceof Numbered numbered) {
      return numbered.id();
    }
    Integer id = ownIds.get(key);
    return id != null ? id : FIRST_OWN_ID + ownIds.size();
  }

  /** The id under which to store the key. */
  int claimId(Object key) {
    int id = peekId(key);
    if (id < 0 && key instanceof Numbered) {
      throw new IllegalArgumentException("negative id " + id + " of " + key);
    }
    if (id == FIRST_OWN_ID + ownIds.size()) {
      ownIds.put(key, id);
    }
    return id;
  }

  <T> PersistentList<T> cell(T head, PersistentList<T> tail) {
    int hash = Interner.spread(tail.hashCode() * 31 + head.hashCode());
    int slot = nodes.probe(hash, hash);
    for (Object node; (node = nodes.at(slot)) != null; slot = nodes.probe(slot + 1, hash)) {
      if (node instanceof PersistentList<?> cell
          && cell.tail() == tail
          && head.equals(cell.head())) {
        return (PersistentList<T>) cell;
      }
    }
    return nodes.insert(slot, hash, new PersistentList<>(this, hash, head, tail));
  }

  <K, V> PersistentMap<K, V> leaf(int id, K key, V value) {
    int hash = Interner.spread((id + 1) * 0x2C1B3C6D + value.hashCode());
    int slot = nodes.probe(hash, hash);
    for (Object node; (node = nodes.at(slot)) != null; slot = nodes.probe(slot + 1, hash)) {
      if (node instanceof PersistentMap<?, ?> leaf && leaf.isLeafOf(key, value)) {
        return (PersistentMap<K, V>) leaf;
      }
    }
    return nodes.insert(slot, hash, new PersistentMap<>(this, hash, id, key, value));
  }

  <K, V> PersistentMap<K, V> branch(PersistentMap<K, V> low, PersistentMap<K, V> high) {
    // The leaves' hashes are well mixed, so their sum is too.
    int hash = low.hashCode() + high.hashCode();
    int slot = nodes.probe(hash, hash);
    for (Object node; (node = nodes.at(slot)) != null; slot = nodes.probe(slot + 1, hash)) {
      if (node instanceof PersistentMap<?, ?> branch && branch.isBranchOf(low, high)) {
        return (PersistentMap<K, V>) branch;
      }
    }
    return nodes.insert(slot, hash, new PersistentMap<>(this, hash, low, high));
  }

  <T> PersistentSet<T> set(PersistentMap<T, Boolean> members) {
    int hash = ~members.hashCode();
    int slot = nodes.probe(hash, hash);
    for (Object node; (node = nodes.at(slot)) != null; slot = nodes.probe(slot + 1, hash)) {
      if (node instanceof PersistentSet<?> set && set.members == members) {
        return (PersistentSet<T>) set;
      }
    }
    return nodes.insert(slot, hash, new PersistentSet<>(this, hash, members));
  }

  /** A factory for a few collections. */
  public CollectionFactory() {
    this(0);
  }

  /** A factory with room for about this many nodes before it must grow. */
  public CollectionFactory(int expectedNodes) {
    nodes = new Interner<>(expectedNodes);
  }
}
