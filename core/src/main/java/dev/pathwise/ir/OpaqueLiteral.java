package dev.pathwise.ir;

/** A method handle, a method type or a dynamic constant. */
public final class OpaqueLiteral extends Constant {
  public static final OpaqueLiteral INSTANCE = new OpaqueLiteral();

  private OpaqueLiteral() {
    super(Kind.OPAQUE_LITERAL);
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.OPAQUE_LITERAL;
  }

  @Override
  public String toString() {
    return "<constant>";
  }
}
