package dev.pathwise.ir;

import java.util.List;

/** An unconditional jump. */
public final class Goto extends Terminator {
  private final int target;

  public Goto(Header header, int target) {
    super(Kind.GOTO, header, List.of());
    this.target = target;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.GOTO;
  }

  public int target() {
    return target;
  }

  @Override
  public int successorCount() {
    return 1;
  }

  @Override
  public int successor(int index) {
    return target;
  }
}
