package dev.pathwise.cache;

/**
 * How the objects of one declared type are stored: each as one number, which is 0 only for null.
 */
abstract class Shape {
  abstract long write(Object value, Encoder out);

  abstract Object read(long number, Decoder in);

  /** Whether there is no null, so that 0 is a value like any other. */
  boolean isPrimitive() {
    return false;
  }

  /** A shape whose objects have parts, and whose number is that of their node. */
  abstract static class Node extends Shape {
    abstract long[] split(Object value, Encoder out);

    abstract Object join(long[] parts, Decoder in);

    /**
     * Whether objects are often reached twice, and have no other shape, so that it pays to remember
     * them.
     */
    boolean isShared() {
      return false;
    }

    @Override
    final long write(Object value, Encoder out) {
      return out.node(this, value);
    }

    @Override
    final Object read(long number, Decoder in) {
      return in.node(this, number);
    }
  }
}
