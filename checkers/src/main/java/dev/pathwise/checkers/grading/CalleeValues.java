package dev.pathwise.checkers.grading;

import static dev.pathwise.ir.Casting.isa;

import dev.pathwise.checker.Call;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Evidence;
import dev.pathwise.checker.Guesses;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Nullness;
import dev.pathwise.program.ResultUsage;
import dev.pathwise.program.Role;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Origin.Cause;
import dev.pathwise.state.Origin.Condition;
import dev.pathwise.state.Value;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Grades a bad value that an analysed callee returns, or leaves in a field. */
final class CalleeValues {
  /**
   * Calls that must test a result, and their share in percent, for an untested one to be a lapse.
   */
  private static final int MIN_VOTES = 4;

  private static final int MIN_VOTE_SHARE = 75;

  /** Calls that must test a result to outweigh what a method's callers may have checked. */
  private static final int MANY_VOTES = 20;

  /** Untested calls beyond which not testing is the convention. */
  private static final int MAX_LAPSES = 5;

  private CalleeValues() {}

  static Grade grade(Evidence evidence, MethodRef callee, Value value, CheckerContext context) {
    Origin origin = evidence.origin();
    Guesses since = evidence.since();
    String name = "`" + Call.display(callee) + "`";
    if (origin.restsOn(Condition.DOUBT)) {
      return Grade.low("the path through " + name + " may not be able to run");
    }
    if (origin.restsOn(Condition.NULL_ARGUMENT)) {
      return Grade.low(name + " gives it only for a null argument");
    }
    if (origin.conditions() == 0
        && isDefinite(origin)
        && !since.isLoose()
        && (origin.field() == null || (since.branches() == 0 && !evidence.consulted()))) {
      // Earlier guesses may be what selected the callee, or its case.
      return (context.guesses().weight() == 0 && context.method().isPublic())
              || Callers.areAllUnseen(context)
          ? Grade.certain(context, since, name + " gives it for what this call passes")
          : onlySometimes(name);
    }
    if (evidence.consulted()) {
      return Grade.CONSULTED;
    }
    MethodInfo method = context.program().method(callee);
    if (method == null || origin.field() != null || origin.restsOn(Condition.DISPATCH)) {
      return onlySometimes(name);
    }
    Grade grade = byDeclaration(evidence, method, name, context);
    if (grade == null
        && !origin.restsOn(Condition.STATE)
        && origin.cause() != Cause.RARE_MODEL
        && !callee.name().equals("get")) {
      grade = byUse(evidence, method, name, value, context);
    }
    return grade == null ? onlySometimes(name) : grade;
  }

  /** Where the callee says that it may give nothing, whatever the state that this takes. */
  private static @Nullable Grade byDeclaration(
      Evidence evidence, MethodInfo callee, String name, CheckerContext context) {
    ResultUsage usage = context.program().usage(callee);
    boolean isMostlyTested = usage.tested() > 0 && usage.tested() * 2 >= usage.sites();
    if (callee.returnNullness() == Nullness.NULLABLE
        && usage.sites() - usage.tested() <= 2
        && context.guesses().weight() <= 2
        && callee.owner().role() == Role.TARGET
        && context.method().isPublic()
        && Callers.areAllUnseen(context)) {
      return Grade.medium(name + " is declared nullable");
    }
    // An Optional says by its type what other methods say by how they are called.
    boolean isLapse = callee.ref().returnType().startsWith("Ljava/util/Optional") || isMostlyTested;
    return isDefinite(evidence.origin())
            && isLapse
            && evidence.askedByCaller()
            && !Set.of("get", "remove").contains(callee.ref().name())
            && context.guesses().branches() <= 1
            && context.method().isPublic()
            && Callers.areAllUnseen(context)
        ? Grade.medium("a caller chooses what " + name + " looks for, and it may find nothing")
        : null;
  }

  private static @Nullable Grade byUse(
      Evidence evidence, MethodInfo callee, String name, Value value, CheckerContext context) {
    Origin origin = evidence.origin();
    ResultUsage usage = context.program().usage(callee);
    // The method's own tests, or its callers' tests of what they hand it, often cover the result.
    boolean isBare =
        usage.tested() >= MANY_VOTES
            && context.guesses().hidden() == 0
            && context.guesses().branches() <= 1
            && !evidence.askedByCaller()
            && !context.program().overrides(context.method());
    if (context.method().isPublic()
        && usage.tested() >= MIN_VOTES
        && usage.tested() * 100 >= usage.sites() * MIN_VOTE_SHARE
        && (isBare
            || (context.guesses().branches() <= 1
                && !context.isReplayed()
                && Callers.areAllUnseen(context)))) {
      return Grade.medium(
          usage.tested() + " of the " + usage.sites() + " calls of " + name + " test its result");
    }
    if (evidence.since().isLoose() || usage.sites() - usage.tested() > MAX_LAPSES) {
      return null;
    }
    if (origin.cause() == Cause.MODEL
        && origin.trace().depth() == 1
        && !origin.source().startsWith("orElse")
        && !LibraryValues.isExpectedEntry(context)
        && (LibraryValues.isNamedEntry(value)
            || (origin.conditions() == 0
                && isa(value, Conjured.class)
                && value.sort().isReference()))) {
      return Grade.medium(name + " hands on the result of `" + origin.source() + "`");
    }

    return isDefinite(origin)
            && !origin.restsOn(Condition.HIDDEN)
            && callee.owner().sourceFile().equals(context.method().owner().sourceFile())
            && Callers.areAllUnseen(context)
        ? Grade.medium(name + " gives it for some of the arguments that a caller can pass")
        : null;
  }

  private static boolean isDefinite(Origin origin) {
    return origin.cause() != Cause.RARE_MODEL
        && origin.cause() != Cause.MODEL
        && origin.cause() != Cause.ANNOTATION;
  }

  private static Grade onlySometimes(String callee) {
    return Grade.low(
        callee + " gives it only in some states, which the caller may know to be absent");
  }
}
