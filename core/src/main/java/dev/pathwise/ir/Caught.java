package dev.pathwise.ir;

import java.util.List;

/** The first instruction of a handler. Its result is the exception. */
public final class Caught extends Instruction {

  public Caught(Header header) {
    super(Kind.CAUGHT, header, List.of());
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.CAUGHT;
  }
}
