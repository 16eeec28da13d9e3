package dev.pathwise.cache;

/** The shapes of values without parts. */
final class PlainShapes {
  private PlainShapes() {}

  /** Leaves a value out, so that it comes back as null. */
  static final class Omitted extends Shape {
    @Override
    long write(Object value, Encoder out) {
      return 0;
    }

    @Override
    Object read(long number, Decoder in) {
      throw new IllegalArgumentException("a value stands where none belongs");
    }
  }

  static final class Text extends Shape {
    @Override
    long write(Object value, Encoder out) {
      return out.string((String) value);
    }

    @Override
    Object read(long number, Decoder in) {
      return in.string(number);
    }
  }

  static final class Constant extends Shape {
    private final Object[] constants;

    Constant(Class<?> type) {
      this.constants = type.getEnumConstants();
    }

    @Override
    long write(Object value, Encoder out) {
      return ((Enum<?>) value).ordinal() + 1L;
    }

    @Override
    Object read(long number, Decoder in) {
      return constants[Math.toIntExact(number - 1)];
    }
  }

  static final class Primitive extends Shape {
    private final char descriptor;

    Primitive(Class<?> type) {
      this.descriptor = type.descriptorString().charAt(0);
    }

    @Override
    boolean isPrimitive() {
      return true;
    }

    @Override
    long write(Object value, Encoder out) {
      long bits =
          switch (descriptor) {
            case 'Z' -> (Boolean) value ? 1 : 0;
            case 'C' -> (Character) value;
            case 'F', 'D' -> Double.doubleToLongBits(((Number) value).doubleValue());
            default -> ((Number) value).longValue();
          };
      // With the sign in the lowest bit, small negative numbers are short too.
      return (bits << 1) ^ (bits >> 63);
    }

    @Override
    Object read(long number, Decoder in) {
      long bits = (number >>> 1) ^ -(number & 1);
      return switch (descriptor) {
        case 'Z' -> bits != 0;
        case 'C' -> (char) bits;
        case 'B' -> (byte) bits;
        case 'S' -> (short) bits;
        case 'I' -> (int) bits;
        case 'F' -> (float) Double.longBitsToDouble(bits);
        case 'D' -> Double.longBitsToDouble(bits);
        default -> bits;
      };
    }
  }

  /** A wrapped primitive takes a node, since it can be null. */
  static final class Boxed extends Shape.Node {
    private final Shape primitive;

    Boxed(Class<?> primitive) {
      this.primitive = new Primitive(primitive);
    }

    @Override
    long[] split(Object value, Encoder out) {
      return new long[] {primitive.write(value, out)};
    }

    @Override
    Object join(long[] parts, Decoder in) {
      return primitive.read(parts[0], in);
    }
  }
}
