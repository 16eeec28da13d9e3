package dev.pathwise.ir;

import java.util.List;

/** Allocates an array. Only the length of the first dimension is kept. */
public final class NewArray extends Instruction {
  private final String type;
  private final int dimensions;

  public NewArray(Header header, Operand length, String type, int dimensions) {
    super(Kind.NEW_ARRAY, header, List.of(length));
    this.type = type;
    this.dimensions = dimensions;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.NEW_ARRAY;
  }

  public Operand length() {
    return operands().get(0);
  }

  /** The array's descriptor. */
  public String type() {
    return type;
  }

  /** How many dimensions are allocated: 2 for {@code new int[a][b][]}. */
  public int dimensions() {
    return dimensions;
  }
}
