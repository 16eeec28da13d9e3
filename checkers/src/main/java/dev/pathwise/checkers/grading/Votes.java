package dev.pathwise.checkers.grading;

import dev.pathwise.checker.CheckerContext;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.program.FieldInfo;
import dev.pathwise.program.FieldUsage;
import org.jspecify.annotations.Nullable;

/** What a program's other code says of a field, by testing it or not. */
public final class Votes {
  private Votes() {}

  /**
   * Whether at least half of the field's readers test it for null; a lone reader must be an entry.
   */
  public static boolean isMostlyTested(@Nullable FieldRef reference, CheckerContext context) {
    FieldInfo field = reference == null ? null : context.program().field(reference);
    if (field == null) {
      return false;
    }
    FieldUsage usage = context.program().usage(field);
    return usage.readers() == 1
        ? Callers.areAllUnseen(context)
        : usage.testers() > 0 && usage.testers() * 2 >= usage.readers();
  }
}
