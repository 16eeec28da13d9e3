package dev.pathwise.ir;

import java.util.List;

/** Writes an array element. */
public final class ArrayStore extends Instruction {

  public ArrayStore(Header header, Operand array, Operand index, Operand value) {
    super(Kind.ARRAY_STORE, header, List.of(array, index, value));
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.ARRAY_STORE;
  }

  public Operand array() {
    return operands().get(0);
  }

  public Operand index() {
    return operands().get(1);
  }

  public Operand value() {
    return operands().get(2);
  }
}
