package dev.pathwise.ir;

import java.util.List;

/** An {@code invokedynamic} whose meaning is not known. */
public final class Opaque extends Instruction {
  private final String descriptor;

  public Opaque(Header header, List<Operand> operands, String descriptor) {
    super(Kind.OPAQUE, header, List.copyOf(operands));
    this.descriptor = descriptor;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.OPAQUE;
  }

  /** The descriptor of the result. */
  public String descriptor() {
    return descriptor;
  }
}
