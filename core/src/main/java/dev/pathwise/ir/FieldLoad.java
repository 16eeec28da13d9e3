package dev.pathwise.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a field. */
public final class FieldLoad extends Instruction {
  private final FieldRef field;

  public FieldLoad(Header header, @Nullable Operand base, FieldRef field) {
    super(Kind.FIELD_LOAD, header, base == null ? List.of() : List.of(base));
    this.field = field;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.FIELD_LOAD;
  }

  /** The object; null for a static field. */
  public @Nullable Operand base() {
    return operands().isEmpty() ? null : operands().get(0);
  }

  public FieldRef field() {
    return field;
  }
}
