package dev.pathwise.adt;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** An immutable stack, newest element first. Equal lists of one factory are the same object. */
public final class PersistentList<T> implements Iterable<T> {
  private final CollectionFactory factory;
  private final int hash;
  private final int size;
  private final @Nullable T head;
  private final @Nullable PersistentList<T> tail;

  PersistentList(CollectionFactory factory) {
    this.factory = factory;
    this.hash = 1;
    this.size = 0;
    this.head = null;
    this.tail = null;
  }

  PersistentList(CollectionFactory factory, int hash, T head, PersistentList<T> tail) {
    this.factory = factory;
    this.hash = hash;
    this.size = tail.size + 1;
    this.head = head;
    this.tail = tail;
  }

  public PersistentList<T> push(T element) {
    return factory.cell(element, this);
  }

  /** The newest element. The list must not be empty. */
  public T head() {
    if (head == null) {
      throw new NoSuchElementException("head of an empty list");
    }
    return head;
  }

  /** All but the newest element. The list must not be empty. */
  public PersistentList<T> tail() {
    if (tail == null) {
      throw new NoSuchElementException("tail of an empty list");
    }
    return tail;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public int size() {
    return size;
  }

  public boolean contains(T element) {
    return !from(element).isEmpty();
  }

  /** This list without the newest occurrence of the element. */
  public PersistentList<T> remove(T element) {
    PersistentList<T> found = from(element);
    if (found.isEmpty()) {
      return this;
    }
    PersistentList<T> result = found.tail();
    if (found.size < size) {
      for (T newer : newest(size - found.size)) {
        result = result.push(newer);
      }
    }
    return result;
  }

  /** The elements, oldest first. */
  public List<T> reversed() {
    return newest(size);
  }

  /** The newest {@code count} elements, oldest first. */
  private List<T> newest(int count) {
    List<T> elements = new ArrayList<>(count);
    for (PersistentList<T> rest = this; elements.size() < count; rest = rest.tail()) {
      elements.add(rest.head());
    }
    Collections.reverse(elements);
    return elements;
  }

  /** The longest tail that starts with the element, or the empty list. */
  private PersistentList<T> from(T element) {
    PersistentList<T> rest = this;
    while (!rest.isEmpty() && !element.equals(rest.head)) {
      rest = rest.tail();
    }
    return rest;
  }

  @Override
  public Iterator<T> iterator() {
    return new Iterator<>() {
      private PersistentList<T> rest = PersistentList.this;

      @Override
      public boolean hasNext() {
        return !rest.isEmpty();
      }

      @Override
      public T next() {
        T element = rest.head();
        rest = rest.tail();
        return element;
      }
    };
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
    return Iterables.toString(this);
  }
}
