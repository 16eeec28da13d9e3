package dev.pathwise.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a field. */
public final class FieldStore extends Instruction {
  private final FieldRef field;

  public FieldStore(Header header, @Nullable Operand base, Operand value, FieldRef field) {
    super(Kind.FIELD_STORE, header, base == null ? List.of(value) : List.of(base, value));
    this.field = field;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.FIELD_STORE;
  }

  /** The object; null for a static field. */
  public @Nullable Operand base() {
    return operands().size() == 1 ? null : operands().get(0);
  }

  public Operand value() {
    return operands().get(operands().size() - 1);
  }

  public FieldRef field() {
    return field;
  }
}
