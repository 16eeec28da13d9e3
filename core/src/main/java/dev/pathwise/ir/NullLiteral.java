package dev.pathwise.ir;

/** The null reference. */
public final class NullLiteral extends Constant {
  public static final NullLiteral INSTANCE = new NullLiteral();

  /** A null that the programmer did not write, and that is no evidence of a fault. */
  public static final NullLiteral SYNTHETIC = new NullLiteral();

  private NullLiteral() {
    super(Kind.NULL_LITERAL);
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.NULL_LITERAL;
  }

  public boolean isSynthetic() {
    return equals(SYNTHETIC);
  }

  @Override
  public String toString() {
    return isSynthetic() ? "null.synthetic" : "null";
  }
}
