package dev.pathwise.ir;

import java.util.List;

/** A type test, whose result is 0 or 1. */
public final class InstanceOf extends Instruction {
  private final String type;

  public InstanceOf(Header header, Operand source, String type) {
    super(Kind.INSTANCE_OF, header, List.of(source));
    this.type = type;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.INSTANCE_OF;
  }

  public Operand source() {
    return operands().get(0);
  }

  public String type() {
    return type;
  }
}
