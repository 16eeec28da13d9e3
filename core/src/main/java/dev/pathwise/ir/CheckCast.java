package dev.pathwise.ir;

import java.util.List;

/** A reference cast. */
public final class CheckCast extends Instruction {
  private final String type;

  public CheckCast(Header header, Operand source, String type) {
    super(Kind.CHECK_CAST, header, List.of(source));
    this.type = type;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.CHECK_CAST;
  }

  public Operand source() {
    return operands().get(0);
  }

  public String type() {
    return type;
  }
}
