package dev.pathwise.ir;

/** What an instruction reads: a local or a constant. */
public abstract sealed class Operand implements Kinded permits Local, Constant {
  private final Kind kind;

  Operand(Kind kind) {
    this.kind = kind;
  }

  public static boolean classof(Kinded node) {
    return node.kind().between(Kind.LOCAL, Kind.OPAQUE_LITERAL);
  }

  @Override
  public final Kind kind() {
    return kind;
  }

  @Override
  public abstract String toString();
}
