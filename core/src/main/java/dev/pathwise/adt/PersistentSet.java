package dev.pathwise.adt;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** An immutable set, iterated in id order. Equal sets of one factory are the same object. */
public final class PersistentSet<T> implements Iterable<T> {
  private final CollectionFactory factory;
  private final int hash;
  final PersistentMap<T, Boolean> members;

  PersistentSet(CollectionFactory factory, int hash, PersistentMap<T, Boolean> members) {
    this.factory = factory;
    this.hash = hash;
    this.members = members;
  }

  public PersistentSet<T> add(T element) {
    return with(members.put(element, true));
  }

  public PersistentSet<T> remove(T element) {
    return with(members.remove(element));
  }

  public PersistentSet<T> union(PersistentSet<T> other) {
    return with(members.merge(other.members, (element, mine, theirs) -> true));
  }

  public boolean contains(T element) {
    return members.containsKey(element);
  }

  public boolean isEmpty() {
    return members.isEmpty();
  }

  public int size() {
    return members.size();
  }

  private PersistentSet<T> with(PersistentMap<T, Boolean> changed) {
    return changed.equals(members) ? this : factory.set(changed);
  }

  @Override
  public Iterator<T> iterator() {
    return members.keys().iterator();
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
    return members.keys().toString();
  }
}
