package dev.pathwise.ir;

import java.util.List;

/** Enters or leaves a {@code synchronized} block. */
public final class Monitor extends Instruction {
  private final boolean isEnter;

  public Monitor(Header header, Operand object, boolean isEnter) {
    super(Kind.MONITOR, header, List.of(object));
    this.isEnter = isEnter;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.MONITOR;
  }

  public Operand object() {
    return operands().get(0);
  }

  public boolean isEnter() {
    return isEnter;
  }
}
