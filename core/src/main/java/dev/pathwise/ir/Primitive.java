package dev.pathwise.ir;

/** The JVM's computational types. Booleans, bytes, chars and shorts compute as {@code INT}. */
public enum Primitive {
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  REFERENCE;

  /** The computational type of a descriptor other than {@code V}. */
  public static Primitive of(String descriptor) {
    return switch (descriptor.charAt(0)) {
      case 'L', '[' -> REFERENCE;
      case 'J' -> LONG;
      case 'F' -> FLOAT;
      case 'D' -> DOUBLE;
      default -> INT;
    };
  }
}
