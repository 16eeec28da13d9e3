package dev.pathwise.frontend.lowering;

import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.Operand;
import org.jspecify.annotations.Nullable;

/**
 * An instruction whose operands are known, but not yet its slots for temporaries or its targets.
 */
final class Draft {
  final Kind kind;

  /** The bytecode instruction that supplies its line, and its type, field or method. */
  final int position;

  final Operand[] operands;
  @Nullable Local result;

  Draft(Kind kind, int position, @Nullable Local result, Operand... operands) {
    this.kind = kind;
    this.position = position;
    this.result = result;
    this.operands = operands;
  }
}
