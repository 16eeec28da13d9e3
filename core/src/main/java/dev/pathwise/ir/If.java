package dev.pathwise.ir;

import java.util.List;

/** A two-way branch on a comparison. */
public final class If extends Terminator {
  private final Comparison comparison;
  private final Primitive type;
  private final int whenTrue;
  private final int whenFalse;
  private final boolean isSynthetic;

  public If(
      Header header,
      Operand left,
      Operand right,
      Comparison comparison,
      Primitive type,
      int whenTrue,
      int whenFalse,
      boolean isSynthetic) {
    super(Kind.IF, header, List.of(left, right));
    this.comparison = comparison;
    this.type = type;
    this.whenTrue = whenTrue;
    this.whenFalse = whenFalse;
    this.isSynthetic = isSynthetic;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.IF;
  }

  public Operand left() {
    return operands().get(0);
  }

  public Operand right() {
    return operands().get(1);
  }

  public Comparison comparison() {
    return comparison;
  }

  /** Either {@code INT} or {@code REFERENCE}. */
  public Primitive type() {
    return type;
  }

  public int whenTrue() {
    return whenTrue;
  }

  public int whenFalse() {
    return whenFalse;
  }

  /**
   * Whether the test is an assertion or was written by the compiler, and so is no evidence that
   * either outcome can happen.
   */
  public boolean isSynthetic() {
    return isSynthetic;
  }

  @Override
  public int successorCount() {
    return 2;
  }

  @Override
  public int successor(int index) {
    return index == 0 ? whenTrue : whenFalse;
  }
}
