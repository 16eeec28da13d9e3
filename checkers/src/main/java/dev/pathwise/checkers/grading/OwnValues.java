package dev.pathwise.checkers.grading;

import static dev.pathwise.ir.Casting.isa;

import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Evidence;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.Stretch;
import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.Invoke;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.Value;

/** Grades a bad value for which the method's own code or declarations are the evidence. */
final class OwnValues {
  /** Instructions within which a use belongs to the same thought as the test before it. */
  private static final int NEAR = 8;

  /** Instructions beyond which a test is likely to be about another case. */
  private static final int FAR = 15;

  private OwnValues() {}

  static Grade literal(Evidence evidence, Value value, CheckerContext context) {
    Guesses since = evidence.since();
    Stretch stretch = evidence.stretch();
    if (evidence.consulted() && !Callers.areAllUnseen(context)) {
      return Grade.low("it is null only where another value is, which may be a defensive test");
    }
    if (since.stateful() > 0) {
      return Grade.LOOSE;
    }
    Guesses all = context.guesses();
    MethodInfo method = context.method();
    // The failure is the only guess, apart from the test that leads to the method's own throw.
    boolean isSkippedByFailure =
        stretch.unwinding()
            && since.branches() + since.exceptions() <= 1
            && !method.ref().name().equals("main");
    boolean isStraight =
        !stretch.loops()
            && all.hidden() + all.exceptions() == 0
            && (since.branches() == 0
                ? context.isReplayed() && stretch.instructions() > 0
                : Callers.isPublished(method) && !context.program().overrides(method));

    boolean isForced =
        !Callers.areNone(context)
            && all.weight() == 0
            && !(stretch.loops() && since.approximations() > 0);
    return isForced || isSkippedByFailure || isStraight || Callers.areAllUnseen(context)
        ? Grade.certain(
            context,
            since,
            isSkippedByFailure
                ? "the clean-up runs although a failure has skipped the assignment"
                : "the value is a known constant")
        : Grade.low("the callers or the data may see to it that the value is replaced");
  }

  static Grade unset(Evidence evidence, CheckerContext context) {
    Guesses since = evidence.since();
    return since.isLoose() || since.approximations() > 0
        ? Grade.LOOSE
        : Grade.certain(context, since, "nothing has set it");
  }

  static Grade absentKey(Evidence evidence, CheckerContext context) {
    Guesses all = context.guesses();
    return all.weight() == 0 || (all.exceptions() == 0 && Callers.areAllUnseen(context))
        ? Grade.certain(context, evidence.since(), "the key is known to be absent")
        : Grade.low("the callers may see to it that the key is there");
  }

  static Grade tested(Evidence evidence, Value value, CheckerContext context) {
    Guesses since = evidence.since();
    Grade defensive = Grade.low("the test may only be defensive");
    boolean isUnseen = Callers.areAllUnseen(context);
    boolean isArgument = isa(value, Parameter.class) && Callers.includeUnseen(context);
    // As in `if (a == null && b) return;`, whose author meant to take null.
    boolean isHalfGuarded =
        isArgument
            && since.branches() == 1
            && evidence.stretch().isWithin(NEAR)
            && !context.program().overrides(context.method());
    if (!(isHalfGuarded || (isUnseen && evidence.stretch().isWithin(FAR)))
        || (!context.isReplayed() && isHandedOn(value, context) && since.branches() > 0)) {
      return defensive;
    }
    // What a callee does between the test and the use cannot make the test wrong.
    if (context.guesses().approximations() > since.approximations() && !isArgument) {
      return Grade.LOOSE;
    }
    if (context.isReplayed() && !(isArgument && since.branches() == 0 && isUnseen)) {
      return defensive;
    }
    return since.branches() > (isArgument ? 1 : 0)
        ? Grade.LOOSE
        : Grade.certain(context, since, "the method itself tests for this value");
  }

  static Grade annotated(Evidence evidence, Value value, CheckerContext context) {
    if (evidence.consulted()) {
      return Grade.CONSULTED;
    }
    if (context.method().isVarargs() && value.sort().descriptor().startsWith("[")) {
      return Grade.low("the annotation may be meant for the elements");
    }
    Guesses since = evidence.since();
    boolean isPlain =
        isa(value, Parameter.class)
            ? Callers.areAllUnseen(context) && !since.isLoose()
            : value.isInput()
                && value.depth() == 1
                && context.method().isPublic()
                && context.guesses().weight() == 0
                // A field that its readers do not test is declared nullable for the time before it
                // is set up.
                && Votes.isMostlyTested(evidence.origin().field(), context);
    return isPlain
        ? Grade.medium("it is declared nullable")
        : Grade.low("it is declared nullable, but may be known to be set here");
  }

  /** Whether it is a callee, rather than this method, that needs the reference. */
  private static boolean isHandedOn(Value value, CheckerContext context) {
    return context.instruction() instanceof Invoke call
        && value.sort().isReference()
        && !isa(value, Operation.class)
        && (call.dispatch() == Dispatch.STATIC
            || !context.valueOf(call.arguments().get(0)).equals(value));
  }
}
