package dev.pathwise.checkers.nullness;

import static dev.pathwise.ir.Casting.dynCast;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.ProgramFacts;
import dev.pathwise.checkers.grading.Callers;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.checkers.grading.Votes;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.program.CodeFacts;
import dev.pathwise.program.FieldInfo;
import dev.pathwise.program.FieldUsage;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.Content;
import dev.pathwise.state.Value;
import org.jspecify.annotations.Nullable;

/** Takes the way that a class treats its field as evidence that the field can be null. */
final class NullableFields {
  private NullableFields() {}

  /**
   * The grade of an untested use of {@code value}; null unless it is a field that is both left null
   * and tested elsewhere.
   */
  static @Nullable Grade grade(Value value, CheckerContext context) {
    Content content = dynCast(value, Content.class);
    FieldRef reference = content == null || context.isReplayed() ? null : content.region().field();
    MethodInfo method = context.method();
    if (content == null
        || reference == null
        || !value.isInput()
        || value.depth() > 1
        || method.isConstructor()
        || !method.isPublic()) {
      return null;
    }
    FieldInfo field = context.program().field(reference);
    if (field == null) {
      return null;
    }
    FieldUsage usage = context.program().usage(field);
    boolean canBeNull =
        usage.nullInConstructor() || usage.clearedLater() || !usage.setInEveryConstructor();
    if (!canBeNull || usage.testers() == 0 || usage.testers() * 4 < usage.readers()) {
      return null;
    }
    String vote =
        usage.testers() + " of the " + usage.readers() + " methods that read it test it for null";
    // Most such fields follow a life cycle that callers keep to. One that is made on demand follows
    // none.
    boolean isOnlyLapse =
        usage.testers() >= 2
            && usage.testers() == usage.readers() - 1
            && context.guesses().weight() == 0;
    return isOnlyLapse
            && field.isPrivate()
            && Callers.areAllUnseen(context)
            && isMadeOnDemand(field, context.program())
        ? Grade.medium("it is created on first use, and " + vote)
        : Grade.low(vote);
  }

  /** Whether the value is that of a field which half of its readers or more test for null. */
  static boolean isMostlyTested(Value value, CheckerContext context) {
    Content content = dynCast(value, Content.class);
    return content != null
        && value.depth() <= 1
        && Votes.isMostlyTested(content.region().field(), context);
  }

  /** Whether a method that takes in data tests the field and then creates its value. */
  private static boolean isMadeOnDemand(FieldInfo field, ProgramFacts program) {
    for (MethodInfo method : field.owner().methods()) {
      CodeFacts code = program.code(method);
      boolean tests =
          Iterables.any(code.reads(), read -> read.tested() && read.field().equals(field.ref()));
      boolean isLifeCycle =
          method.ref().parameterTypes().isEmpty() && method.ref().returnType().equals("V");
      if (tests
          && !isLifeCycle
          && Iterables.any(
              code.writes(),
              write -> write.field().equals(field.ref()) && write.value().newType() != null)) {
        return true;
      }
    }
    return false;
  }
}
