package dev.pathwise.ir;

/** A float or a double, whose value is not tracked. */
public final class FloatLiteral extends Constant {
  public static final FloatLiteral INSTANCE = new FloatLiteral();

  private FloatLiteral() {
    super(Kind.FLOAT_LITERAL);
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.FLOAT_LITERAL;
  }

  @Override
  public String toString() {
    return "<float>";
  }
}
