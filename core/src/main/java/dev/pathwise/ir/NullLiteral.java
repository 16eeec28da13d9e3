package dev.pathwise.ir;

/** The null reference. */
public final class NullLiteral extends Constant {
  public static final NullLiteral INSTANCE = new NullLiteral();

  private NullLiteral() {
    super(Kind.NULL_LITERAL);
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.NULL_LITERAL;
  }

  @Override
  public String toString() {
    return "null";
  }
}
