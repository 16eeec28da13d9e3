package dev.pathwise.ir;

import java.util.List;

/** Reads an array element. */
public final class ArrayLoad extends Instruction {
  private final char elementType;

  public ArrayLoad(Header header, Operand array, Operand index, char elementType) {
    super(Kind.ARRAY_LOAD, header, List.of(array, index));
    this.elementType = elementType;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.ARRAY_LOAD;
  }

  public Operand array() {
    return operands().get(0);
  }

  public Operand index() {
    return operands().get(1);
  }

  /** One of {@code B C S I J F D L}; booleans are {@code B}. */
  public char elementType() {
    return elementType;
  }
}
