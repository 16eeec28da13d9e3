package dev.pathwise.ir;

import java.util.List;

/** A conversion between primitive types. */
public final class Convert extends Instruction {
  private final Primitive from;
  private final char to;

  public Convert(Header header, Operand source, Primitive from, char to) {
    super(Kind.CONVERT, header, List.of(source));
    this.from = from;
    this.to = to;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.CONVERT;
  }

  public Operand source() {
    return operands().get(0);
  }

  public Primitive from() {
    return from;
  }

  /** The descriptor of the result: one of {@code B C S I J F D}. */
  public char to() {
    return to;
  }
}
