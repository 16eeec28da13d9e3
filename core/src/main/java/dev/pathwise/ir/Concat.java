package dev.pathwise.ir;

import java.util.List;

/** String concatenation by {@code invokedynamic}. StringBuilder chains stay calls. */
public final class Concat extends Instruction {

  public Concat(Header header, List<Operand> parts) {
    super(Kind.CONCAT, header, List.copyOf(parts));
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.CONCAT;
  }

  /** The pieces in order, literal text included. */
  public List<Operand> parts() {
    return operands();
  }
}
