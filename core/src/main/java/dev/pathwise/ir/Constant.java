package dev.pathwise.ir;

/** A literal operand. */
public abstract sealed class Constant extends Operand
    permits NullLiteral, IntLiteral, FloatLiteral, StringLiteral, ClassLiteral, OpaqueLiteral {
  Constant(Kind kind) {
    super(kind);
  }

  public static boolean classof(Kinded node) {
    return node.kind().between(Kind.NULL_LITERAL, Kind.OPAQUE_LITERAL);
  }
}
