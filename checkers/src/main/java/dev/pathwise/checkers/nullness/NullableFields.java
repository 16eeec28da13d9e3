package dev.pathwise.checkers.nullness;

import static dev.pathwise.ir.Casting.dynCast;

import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.program.FieldInfo;
import dev.pathwise.program.FieldUsage;
import dev.pathwise.state.Content;
import dev.pathwise.state.Value;
import org.jspecify.annotations.Nullable;

/** Takes the way that a program treats a field as evidence that it can be null. */
final class NullableFields {
  private NullableFields() {}

  /**
   * The grade of an untested use of {@code value}; null unless it is a field that is both left null
   * and tested elsewhere.
   */
  static @Nullable Grade grade(Value value, CheckerContext context) {
    Content content = dynCast(value, Content.class);
    FieldRef reference = content == null ? null : content.region().field();
    FieldInfo field =
        reference == null || context.isReplayed() ? null : context.program().field(reference);
    if (content == null || field == null || context.method().isConstructor()) {
      return null;
    }
    FieldUsage usage = context.program().usage(field);
    boolean canBeNull =
        usage.nullInConstructor() || usage.clearedLater() || !usage.setInEveryConstructor();
    if (!canBeNull || usage.testers() == 0) {
      return null;
    }
    String vote =
        usage.testers() + " of the " + usage.readers() + " methods that read it test it for null";
    if (System.getProperty("features") != null) {
      vote +=
          " {FIELD final="
              + field.isFinal()
              + " nullInCtor="
              + usage.nullInConstructor()
              + " cleared="
              + usage.clearedLater()
              + " set="
              + usage.setInEveryConstructor()
              + " pub="
              + context.method().isPublic()
              + " b="
              + context.guesses().branches()
              + " v="
              + content.version()
              + " d="
              + content.depth()
              + "}";
    }
    return Grade.low(vote);
  }
}
