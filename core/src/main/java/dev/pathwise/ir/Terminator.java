package dev.pathwise.ir;

import java.util.List;

/** The last instruction of a block. Its targets are block indexes. */
public abstract sealed class Terminator extends Instruction
    permits Goto, If, Switch, Return, Throw, Unreachable {
  Terminator(Kind kind, Header header, List<Operand> operands) {
    super(kind, header, operands);
  }

  public static boolean classof(Kinded node) {
    return node.kind().between(Kind.GOTO, Kind.UNREACHABLE);
  }

  /** The number of targets, repeats included and handlers left out. */
  public int successorCount() {
    return 0;
  }

  public int successor(int index) {
    throw new IndexOutOfBoundsException(index);
  }
}
