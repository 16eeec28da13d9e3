package dev.pathwise.checkers.values;

import static dev.pathwise.ir.Casting.dynCast;
import static dev.pathwise.ir.Casting.isa;

import dev.pathwise.checker.Cast;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.grading.Callers;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.finding.Rule;
import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Types;
import dev.pathwise.program.Answer;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Value;
import java.util.List;

/** Reports a cast of an object that is known to be of another class. */
public final class BadCastChecker implements Checker {
  private static final Rule RULE =
      new Rule(
          "bad-cast",
          "An object is cast to a type that it does not have",
          """
      An object whose class is known on the path, from its creation, a library method or an \
      `instanceof` test, is cast to a type that it does not have, so the program throws \
      `ClassCastException`.""",
          704,
          Rule.Category.BUG,
          """
      String[] names(List<String> list) {
        return (String[]) list.toArray();
      }
      """,
          """
      String[] names(List<String> list) {
        return list.toArray(new String[0]);
      }
      """);

  @Override
  public List<Rule> rules() {
    return List.of(RULE);
  }

  @Override
  public void register(Subscriptions on) {
    on.before(Cast.class, BadCastChecker::check);
  }

  private static void check(Cast cast, CheckerContext context) {
    Value value = cast.value();
    if (context.isInstance(value, cast.type()) != Answer.NO
        || context.isExpected("java/lang/ClassCastException")) {
      return;
    }
    String prefix =
        context.quote(value, "a value")
            + " is cast to `"
            + Types.simpleName(cast.type()).replace('$', '.')
            + "`, but ";
    if (value.sort().exact()) {
      String actual = Types.simpleName(value.sort().type()).replace('$', '.');
      gradeKnownClass(value, context)
          .report(context, RULE, prefix + "its class is `" + actual + "`")
          .about(value);
    } else if (context.isTypeTested(value)) {
      gradeTest(value, context)
          .report(context, RULE, prefix + "an `instanceof` test has ruled that out")
          .about(value);
    }
  }

  private static Grade gradeKnownClass(Value value, CheckerContext context) {
    Guesses guesses = context.guesses();
    Invoke call = context.isReplayed() ? dynCast(context.instruction(), Invoke.class) : null;
    boolean isChosen =
        (guesses.branches() > 0 && guesses.approximations() > 0)
            || (call != null
                && call.dispatch() == Dispatch.VIRTUAL
                && !context.valueOf(call.arguments().get(0)).sort().exact());
    if (!isChosen && isa(value, Conjured.class) && !context.isReplayed() && guesses.doubts() == 0) {
      return Grade.medium("the method that made it always gives that class");
    }
    return isChosen
            || guesses.exceptions() > 0
            || (guesses.branches() > 0 && !Callers.areAllUnseen(context))
        ? Grade.low("the class may come of a choice that the caller rules out")
        : Sizes.ofKnownFault(context);
  }

  /** A test that fails may never do so; one that finds another type contradicts the cast. */
  private static Grade gradeTest(Value value, CheckerContext context) {
    if (context.knownTypes(value).isEmpty() && !Callers.areAllUnseen(context)) {
      return Grade.low("the test may only be defensive");
    }
    return context.guesses().branches() > 2 ? Grade.LOOSE : Sizes.ofKnownFault(true, context);
  }
}
