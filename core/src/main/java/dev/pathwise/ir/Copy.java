package dev.pathwise.ir;

import java.util.List;

/** Assigns a local or a constant. */
public final class Copy extends Instruction {

  public Copy(Header header, Operand source) {
    super(Kind.COPY, header, List.of(source));
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.COPY;
  }

  public Operand source() {
    return operands().get(0);
  }
}
