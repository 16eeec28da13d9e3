package dev.pathwise.checkers.values;

import static dev.pathwise.ir.Casting.isa;

import dev.pathwise.checker.Cast;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.finding.Rule;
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
      Grade grade =
          context.guesses().approximations() > 0 && context.guesses().branches() > 0
              ? Grade.low("the class may come of a choice that the caller rules out")
              : isa(value, Conjured.class)
                      && !context.isReplayed()
                      && context.guesses().doubts() == 0
                  ? Grade.medium("the method that made it always gives that class")
                  : Sizes.ofKnownFault(context);
      grade
          .report(
              context,
              RULE,
              prefix
                  + "its class is `"
                  + Types.simpleName(value.sort().type()).replace('$', '.')
                  + "`")
          .about(value);
    } else if (context.isTypeTested(value)) {
      (context.guesses().branches() > 2
              ? Grade.low("the path assumes branches that may be tied to each other")
              : Sizes.ofKnownFault(context))
          .report(context, RULE, prefix + "an `instanceof` test has ruled that out")
          .about(value);
    }
  }
}
