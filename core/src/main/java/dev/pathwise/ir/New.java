package dev.pathwise.ir;

import java.util.List;

/** Allocates an object. Its constructor is a later {@link Invoke}. */
public final class New extends Instruction {
  private final String type;

  public New(Header header, String type) {
    super(Kind.NEW, header, List.of());
    this.type = type;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.NEW;
  }

  public String type() {
    return type;
  }
}
