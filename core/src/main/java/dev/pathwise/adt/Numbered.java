package dev.pathwise.adt;

/** A key that brings its own dense id, which saves a hash look-up on every map operation. */
public interface Numbered {
  /** Not negative, and unique among the numbered keys of one map or set. */
  int id();
}
