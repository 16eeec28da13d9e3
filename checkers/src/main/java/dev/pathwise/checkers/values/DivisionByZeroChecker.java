package dev.pathwise.checkers.values;

import static dev.pathwise.ir.Casting.isa;

import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Division;
import dev.pathwise.checker.Evidence;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.grading.BadValues;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.finding.Rule;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.Value;
import java.util.List;

/** Reports an integer division by a value that is zero on the path, or that is an untested size. */
public final class DivisionByZeroChecker implements Checker {
  private static final Rule RULE =
      new Rule(
          "division-by-zero",
          "An integer is divided by zero",
          """
      The divisor of an integer division or remainder is zero on some path, so the program throws \
      `ArithmeticException`. An untested size is reported with low confidence. Floating-point \
      division does not throw, and is not reported.""",
          369,
          Rule.Category.BUG,
          """
      public int share(int total, int parts) {
        if (parts < 0) {
          throw new IllegalArgumentException();
        }
        return total / parts;
      }
      """,
          """
      public int share(int total, int parts) {
        if (parts <= 0) {
          throw new IllegalArgumentException();
        }
        return total / parts;
      }
      """);

  @Override
  public List<Rule> rules() {
    return List.of(RULE);
  }

  @Override
  public void register(Subscriptions on) {
    on.before(Division.class, DivisionByZeroChecker::check);
  }

  private static void check(Division division, CheckerContext context) {
    if (context.isExpected("java/lang/ArithmeticException")) {
      return;
    }
    Value divisor = division.divisor();
    String name =
        "the divisor"
            + (context.nameOf(divisor).isEmpty() || context.nameOf(divisor).equals("0")
                ? ""
                : " " + context.quote(divisor, ""));
    Evidence evidence = context.isNull(divisor) ? context.evidence(divisor) : null;
    if (evidence != null) {
      BadValues.grade(evidence, divisor, context)
          .report(context, RULE, name + " is zero here: " + BadValues.cause(evidence, "0"))
          .about(divisor);
    } else if (isa(divisor, IntValue.class)
        || (context.isNull(divisor) && context.isTested(divisor))) {
      Sizes.ofKnownFault(context).report(context, RULE, name + " is zero here").about(divisor);
    } else if (isTestedToIncludeZero(divisor, context)) {
      Sizes.ofKnownFault(context)
          .report(context, RULE, name + " can be zero: the test before it lets 0 through")
          .about(divisor);
    } else if (Sizes.measured(divisor) != null && !context.isReplayed()) {
      Grade.low("it may never be empty here")
          .report(
              context, RULE, name + " is a size, which is zero when there is nothing to measure")
          .about(divisor);
    }
  }

  /** As after {@code if (n < 0) throw}, whose author bounded the value and stopped one short. */
  private static boolean isTestedToIncludeZero(Value divisor, CheckerContext context) {
    return isa(divisor, Parameter.class)
        && context.isTested(divisor)
        && context.range(divisor).min() == 0
        && context.method().isPublic();
  }
}
