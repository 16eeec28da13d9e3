package dev.pathwise.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leaves the method normally. */
public final class Return extends Terminator {

  public Return(Header header, @Nullable Operand value) {
    super(Kind.RETURN, header, value == null ? List.of() : List.of(value));
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.RETURN;
  }

  public @Nullable Operand value() {
    return operands().isEmpty() ? null : operands().get(0);
  }
}
