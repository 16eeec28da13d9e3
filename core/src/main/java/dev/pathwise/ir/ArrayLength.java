package dev.pathwise.ir;

import java.util.List;

/** Reads an array's length. */
public final class ArrayLength extends Instruction {

  public ArrayLength(Header header, Operand array) {
    super(Kind.ARRAY_LENGTH, header, List.of(array));
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.ARRAY_LENGTH;
  }

  public Operand array() {
    return operands().get(0);
  }
}
