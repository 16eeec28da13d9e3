package dev.pathwise.ir;

/** An integer of any width, a char or a boolean. */
public final class IntLiteral extends Constant {
  private final long value;

  public IntLiteral(long value) {
    super(Kind.INT_LITERAL);
    this.value = value;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.INT_LITERAL;
  }

  public long value() {
    return value;
  }

  @Override
  public String toString() {
    return Long.toString(value);
  }
}
