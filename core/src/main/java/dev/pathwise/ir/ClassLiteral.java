package dev.pathwise.ir;

/** A class constant, {@code T.class}. */
public final class ClassLiteral extends Constant {
  private final String type;

  public ClassLiteral(String type) {
    super(Kind.CLASS_LITERAL);
    this.type = type;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.CLASS_LITERAL;
  }

  public String type() {
    return type;
  }

  @Override
  public String toString() {
    return type + ".class";
  }
}
