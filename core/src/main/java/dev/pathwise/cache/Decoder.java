package dev.pathwise.cache;

import static java.util.Objects.requireNonNull;

import dev.pathwise.state.ValueFactory;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads what an {@link Encoder} wrote. The shape that the reader expects decides what is built from
 * each node, so the bytes cannot choose a class.
 */
final class Decoder {
  private final byte[] bytes;
  private final String[] strings;
  private final int[] starts;
  private final @Nullable Object[] built;
  private final @Nullable Shape[] builtAs;
  private final long root;
  private @Nullable ValueFactory values;
  private int position;

  /** The node being built. It may refer only to earlier ones, which rules out cycles. */
  private int current;

  private Decoder(byte[] bytes) {
    this.bytes = bytes;
    this.strings = new String[count() + 1];
    for (int i = 1; i < strings.length; i++) {
      char[] text = new char[count()];
      for (int j = 0; j < text.length; j++) {
        text[j] = (char) next();
      }
      strings[i] = new String(text);
    }
    this.starts = new int[count() + 1];
    this.root = next();
    for (int i = 1; i < starts.length; i++) {
      starts[i] = position;
      for (int left = count(); left > 0; position++) {
        left -= bytes[position] >= 0 ? 1 : 0;
      }
    }
    this.built = new Object[starts.length];
    this.builtAs = new Shape[starts.length];
    this.current = starts.length;
  }

  /** Throws {@link IOException} if the bytes do not hold a {@code type}. */
  static <T> T decode(Shape shape, Class<T> type, byte[] bytes) throws IOException {
    try {
      Decoder in = new Decoder(bytes);
      return type.cast(in.required(shape, in.root));
    } catch (RuntimeException | StackOverflowError e) {
      throw new IOException("not a stored " + type.getSimpleName(), e);
    }
  }

  /** What {@code number} stands for in a node. */
  @Nullable Object part(Shape shape, long number) {
    return number == 0 && !shape.isPrimitive() ? null : shape.read(number, this);
  }

  Object required(Shape shape, long number) {
    return requireNonNull(part(shape, number));
  }

  String string(long number) {
    return requireNonNull(strings[Math.toIntExact(number)]);
  }

  Object node(Shape.Node shape, long number) {
    int index = (int) Objects.checkIndex(number, current);
    Object known = built[index];
    if (known != null && shape.equals(builtAs[index])) {
      return known;
    }
    position = starts[index];
    long[] parts = new long[count()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = next();
    }
    int outer = current;
    current = index;
    Object value = shape.join(parts, this);
    current = outer;
    built[index] = value;
    builtAs[index] = shape;
    return value;
  }

  /** Makes this object's values, so that there is one of each, as in an analysis. */
  ValueFactory values() {
    if (values == null) {
      values = new ValueFactory();
    }
    return values;
  }

  /** A number of things, each of which takes a byte at least. */
  private int count() {
    return (int) Objects.checkIndex(next(), bytes.length);
  }

  private long next() {
    long number = 0;
    for (int shift = 0; ; shift += 7) {
      byte piece = bytes[position++];
      number |= (piece & 0x7FL) << shift;
      if (piece >= 0) {
        return number;
      }
    }
  }
}
