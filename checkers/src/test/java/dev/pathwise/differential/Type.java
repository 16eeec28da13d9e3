package dev.pathwise.differential;

/** The types of the variables of a generated program. */
enum Type {
  INT("int", "0"),
  LONG("long", "0L"),
  BOOLEAN("boolean", "false"),
  NODE("Node", "null"),
  OBJECT("Object", "null"),
  INTS("int[]", "null"),
  NODES("Node[]", "null");

  private final String source;
  private final String zero;

  Type(String source, String zero) {
    this.source = source;
    this.zero = zero;
  }

  String zero() {
    return zero;
  }

  @Override
  public String toString() {
    return source;
  }
}
