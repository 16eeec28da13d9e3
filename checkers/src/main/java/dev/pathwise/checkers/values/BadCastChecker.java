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
            + Types.simpleName(cast.type())
            + "`, but ";
    if (value.sort().exact()) {
      Grade grade =
          context.guesses().branches() > 0
                  && value.origin() == null
                  && !isa(value, Conjured.class)
                  && context.guesses().hidden() > 0
              ? Grade.low("the choice of class may be tied to the test before the cast")
              : Sizes.ofKnownFault(context);
      grade
          .report(
              context,
              RULE,
              prefix + "its class is `" + Types.simpleName(value.sort().type()) + "`")
          .about(value);
    } else if (context.isTypeTested(value)) {
      Sizes.ofKnownFault(context)
          .report(context, RULE, prefix + "an `instanceof` test has ruled that out")
          .about(value);
    }
  }
}
