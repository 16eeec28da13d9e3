package dev.pathwise.ir;

import java.util.List;

/** Throws an exception. */
public final class Throw extends Terminator {

  public Throw(Header header, Operand exception) {
    super(Kind.THROW, header, List.of(exception));
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.THROW;
  }

  public Operand exception() {
    return operands().get(0);
  }
}
