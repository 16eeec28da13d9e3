package dev.pathwise.ir;

import java.util.List;

/** Arithmetic or a three-way comparison. Negation is {@code 0 - x}. */
public final class Binary extends Instruction {
  private final Operator operator;
  private final Primitive type;

  public Binary(Header header, Operand left, Operand right, Operator operator, Primitive type) {
    super(Kind.BINARY, header, List.of(left, right));
    this.operator = operator;
    this.type = type;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.BINARY;
  }

  public Operand left() {
    return operands().get(0);
  }

  public Operand right() {
    return operands().get(1);
  }

  public Operator operator() {
    return operator;
  }

  /** The type of the operands; of the left one for a shift. */
  public Primitive type() {
    return type;
  }
}
