package dev.pathwise.ir;

/** A string constant. */
public final class StringLiteral extends Constant {
  private final String value;

  public StringLiteral(String value) {
    super(Kind.STRING_LITERAL);
    this.value = value;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.STRING_LITERAL;
  }

  public String value() {
    return value;
  }

  @Override
  public String toString() {
    return '"' + value + '"';
  }
}
