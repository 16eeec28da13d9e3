package dev.pathwise.ir;

import java.util.List;

/** Ends a path that is assumed never to run, such as a failed assertion. */
public final class Unreachable extends Terminator {

  public Unreachable(Header header) {
    super(Kind.UNREACHABLE, header, List.of());
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.UNREACHABLE;
  }
}
