package dev.pathwise.cache;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes one object as a table of strings and a list of nodes. A node is a few numbers, each a
 * plain value or the number of a string or of an earlier node; 0 stands for null. Equal nodes are
 * written once, so the bytes depend on what the object holds and not on which parts it shares.
 */
final class Encoder {
  private static final int MAX_NUMBER_BYTES = 10;

  /** A node. The shape tells its numbers from the same ones with another meaning. */
  private static final class Key {
    private final Shape shape;
    private final long[] parts;

    Key(Shape shape, long[] parts) {
      this.shape = shape;
      this.parts = parts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key that
          && shape.equals(that.shape)
          && Arrays.equals(parts, that.parts);
    }

    @Override
    public int hashCode() {
      long hash = shape.hashCode();
      for (long part : parts) {
        hash = (hash + part) * 0x9E3779B97F4A7C15L;
      }
      return Long.hashCode(hash);
    }
  }

  private final Map<String, Integer> strings = new LinkedHashMap<>();
  private final Map<Key, Integer> nodes = new HashMap<>();
  private final IdentityHashMap<Object, Integer> written = new IdentityHashMap<>();
  private byte[] bytes = new byte[256];
  private int size;

  private Encoder() {}

  /** Throws {@link IllegalArgumentException} if some part has no shape. */
  static byte[] encode(Shape shape, Object root) {
    Encoder out = new Encoder();
    long rootNumber = out.part(shape, root);
    byte[] body = Arrays.copyOf(out.bytes, out.size);
    out.size = 0;
    out.put(out.strings.size());
    for (String text : out.strings.keySet()) {
      // By character, because a class file's strings need not be valid Unicode.
      out.put(text.length());
      for (int i = 0; i < text.length(); i++) {
        out.put(text.charAt(i));
      }
    }
    out.put(out.nodes.size());
    out.put(rootNumber);
    byte[] whole = Arrays.copyOf(out.bytes, out.size + body.length);
    System.arraycopy(body, 0, whole, out.size, body.length);
    return whole;
  }

  /** The number that stands for {@code value} in a node. */
  long part(Shape shape, @Nullable Object value) {
    return value == null ? 0 : shape.write(value, this);
  }

  int string(String text) {
    Integer known = strings.putIfAbsent(text, strings.size() + 1);
    return known != null ? known : strings.size();
  }

  int node(Shape.Node shape, Object value) {
    Integer known = shape.isShared() ? written.get(value) : null;
    if (known != null) {
      return known;
    }
    long[] parts = shape.split(value, this);
    known = nodes.putIfAbsent(new Key(shape, parts), nodes.size() + 1);
    if (known == null) {
      known = nodes.size();
      put(parts.length);
      for (long part : parts) {
        put(part);
      }
    }
    if (shape.isShared()) {
      written.put(value, known);
    }
    return known;
  }

  private void put(long number) {
    if (size + MAX_NUMBER_BYTES > bytes.length) {
      bytes = Arrays.copyOf(bytes, bytes.length * 2);
    }
    long rest = number;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      bytes[size++] = (byte) (rest | 0x80);
    }
    bytes[size++] = (byte) rest;
  }
}
