package dev.pathwise.state;

import dev.pathwise.ir.Types;

/**
 * What holds of a symbol on every path.
 *
 * @param descriptor its JVM type descriptor
 * @param exact whether an object is of just that class, not a subclass
 */
public record Sort(String descriptor, boolean exact, Range bounds) {
  public static final Sort INT = new Sort("I", false, Range.INT);
  public static final Sort LONG = new Sort("J", false, Range.LONG);
  public static final Sort BOOLEAN = new Sort("Z", false, Range.BOOLEAN);
  public static final Sort SIZE = new Sort("I", false, Range.SIZE);
  public static final Sort OBJECT = new Sort("Ljava/lang/Object;", false, Range.BOOLEAN);
  public static final Sort STRING = new Sort("Ljava/lang/String;", true, Range.ONE);
  private static final Sort BYTE = new Sort("B", false, Range.of(Byte.MIN_VALUE, Byte.MAX_VALUE));
  private static final Sort SHORT =
      new Sort("S", false, Range.of(Short.MIN_VALUE, Short.MAX_VALUE));
  private static final Sort CHAR = new Sort("C", false, Range.of(0, Character.MAX_VALUE));
  private static final Sort FLOATING = new Sort("D", false, Range.LONG);

  /** Any value of the type. */
  public static Sort of(String descriptor) {
    return Types.isReference(descriptor)
        ? new Sort(descriptor, false, Range.BOOLEAN)
        : of(descriptor.charAt(0));
  }

  /** Any value of the type whose descriptor starts with {@code letter}. */
  public static Sort of(char letter) {
    return switch (letter) {
      case 'I' -> INT;
      case 'J' -> LONG;
      case 'Z' -> BOOLEAN;
      case 'B' -> BYTE;
      case 'S' -> SHORT;
      case 'C' -> CHAR;
      case 'F', 'D' -> FLOATING;
      default -> OBJECT;
    };
  }

  /** A non-null object of the class or array type with this internal name. */
  public static Sort instance(String type, boolean exact) {
    return new Sort(type.charAt(0) == '[' ? type : 'L' + type + ';', exact, Range.ONE);
  }

  public boolean isReference() {
    return descriptor.length() > 1;
  }

  public boolean isLong() {
    return descriptor.charAt(0) == 'J';
  }

  public boolean isFloating() {
    return descriptor.charAt(0) == 'D';
  }

  /** The internal name of a reference's type. */
  public String type() {
    return Types.internalName(descriptor);
  }

  /** This sort with only the values in {@code range}. */
  public Sort within(Range range) {
    Range narrowed = bounds.intersect(range);
    return narrowed.isEmpty() || narrowed.equals(bounds)
        ? this
        : new Sort(descriptor, exact, narrowed);
  }
}
