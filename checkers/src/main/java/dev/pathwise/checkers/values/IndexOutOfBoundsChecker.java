package dev.pathwise.checkers.values;

import static dev.pathwise.ir.Casting.dynCast;
import static dev.pathwise.ir.Casting.isa;
import static dev.pathwise.ir.Casting.isaAndNonNull;

import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Evidence;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.Indexing;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.grading.BadValues;
import dev.pathwise.checkers.grading.Callers;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.finding.Rule;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Content;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.Range;
import dev.pathwise.state.Value;
import java.util.List;

/**
 * Reports an index that is outside its array, string or list, that a search may have left at -1, or
 * that a guard lets one too far.
 */
public final class IndexOutOfBoundsChecker implements Checker {
  private static final Rule RULE =
      new Rule(
          "index-out-of-bounds",
          "An index is outside its array, string or list",
          """
      An index or a `substring` bound is negative or too large on some path, so the program throws \
      `IndexOutOfBoundsException`. The usual causes are the -1 of a failed search, and a guard that \
      lets an index equal to the length through. An index that nothing is known of is not reported, \
      and an untested `indexOf` is reported with low confidence.""",
          129,
          Rule.Category.BUG,
          """
      String name(String[] names, int id) {
        return id < 0 || id > names.length ? "unknown" : names[id];
      }
      """,
          """
      String name(String[] names, int id) {
        return id < 0 || id >= names.length ? "unknown" : names[id];
      }
      """);

  @Override
  public List<Rule> rules() {
    return List.of(RULE);
  }

  @Override
  public void register(Subscriptions on) {
    on.before(Indexing.class, IndexOutOfBoundsChecker::check);
  }

  private static void check(Indexing access, CheckerContext context) {
    if (!context.isExpected("java/lang/IndexOutOfBoundsException")
        && !checkNegative(access, context)) {
      checkTooLarge(access, context);
    }
  }

  private static String describe(Indexing access, CheckerContext context) {
    String name = context.nameOf(access.index());
    return "the index"
        + (name.isEmpty() ? "" : " `" + name + "`")
        + (access.member().isEmpty() ? "" : " of `" + access.member() + "`");
  }

  private static boolean checkNegative(Indexing access, CheckerContext context) {
    Value index = access.index();
    Range range = context.range(index);
    if (range.min() >= 0) {
      return false;
    }
    Evidence evidence = context.evidence(index);
    if (evidence != null) {
      String bad = Long.toString(range.min());
      boolean survivesLoop =
          evidence.origin().callee() == null
              && isa(index, IntValue.class)
              && evidence.since().approximations() > 0;
      (survivesLoop
              ? Grade.low("the search before it may always find something")
              : BadValues.grade(evidence, index, context))
          .report(
              context,
              RULE,
              describe(access, context) + " can be " + bad + ": " + BadValues.cause(evidence, bad))
          .about(index)
          .causedBy(BadValues.causeKey(evidence, ""));
      return true;
    }
    boolean known = range.max() < 0 && (isa(index, IntValue.class) || context.isTested(index));
    if (known) {
      (isa(index, Parameter.class)
                  || context.guesses().branches() == 0
                  || (isa(index, IntValue.class) && context.guesses().branches() == 1)
              ? gradeKnown(false, context)
              : Grade.low("the case that the test allows for may never arise"))
          .report(context, RULE, describe(access, context) + " is negative here")
          .about(index);
    }
    return known;
  }

  private static void checkTooLarge(Indexing access, CheckerContext context) {
    Value index = access.index();
    Value limit = access.limit();
    int firstBad = access.inclusive() ? 1 : 0;
    Range excess = context.difference(index, limit);
    if (excess.max() < firstBad) {
      return;
    }
    Range stated = context.statedDifference(index, limit);
    boolean fixed = isa(limit, IntValue.class);
    String bound =
        fixed
            ? "the length, " + limit
            : access.inclusive() && Sizes.measured(limit) == null ? "the end" : "the length";
    if (excess.min() >= firstBad) {
      if (stated != null
          || ((isa(index, IntValue.class) || context.isTested(index))
              && (fixed || context.isTested(limit)))) {
        (index.equals(limit) && !fixed && isPlain(context)
                ? Grade.certain(context, Guesses.NONE, "the index is the length itself")
                : gradeKnown(
                    fixed && isa(index, IntValue.class) && !context.isNull(limit), context))
            .report(
                context,
                RULE,
                describe(access, context)
                    + (access.inclusive() ? " is past " : " is not below ")
                    + bound)
            .about(index);
      }
    } else if (stated != null
        ? stated.max() == firstBad
        : fixed && excess.max() == firstBad && context.isTested(index)) {
      gradeGuard(index, limit, context)
          .report(
              context,
              RULE,
              describe(access, context)
                  + (access.inclusive() ? " can be one past " : " can equal ")
                  + bound)
          .about(index);
    }
  }

  private static Grade gradeGuard(Value index, Value limit, CheckerContext context) {
    Guesses since = context.guessesSinceTest(index, limit);
    Grade doubtful = since == null ? null : Grade.ifDoubtful(since);
    if (doubtful != null) {
      return doubtful;
    }
    // The next element is often read on purpose after a look at this one, as an option's value is.
    Operation neighbour = dynCast(index, Operation.class);
    boolean isNeighbour = neighbour != null;
    if (neighbour != null
        && !(isa(neighbour.left(), Conjured.class)
            && neighbour.left().sort().bounds().min() >= 0
            && isaAndNonNull(Sizes.measured(limit), Parameter.class))) {
      return Grade.low("the length may be known to leave room for it");
    }
    // A counter into a field's array is usually bounded by a size that is kept within its length.
    boolean countsOwnArray =
        isa(Operation.withoutOffset(index), Conjured.class)
            && isaAndNonNull(Sizes.measured(limit), Content.class)
            && index.sort().bounds().max() < Integer.MAX_VALUE
            && context.guesses().stateful() > 0;
    // A loop's bound is seldom meant as a guard for another array than the one it measures.
    boolean countsOtherArray =
        isa(index, Conjured.class) && isa(limit, IntValue.class) && !Callers.areAllUnseen(context);
    boolean direct =
        since != null
            && since.approximations() == 0
            && !countsOtherArray
            && !context.isTranslated("java/lang/RuntimeException")
            && !countsOwnArray
            && !context.isReplayed()
            && since.branches() <= (isNeighbour ? 0 : 2);
    return direct
        ? Grade.medium("the guard before it is off by one")
        : Grade.low("the branches since the guard may rule this out");
  }

  private static Grade gradeKnown(boolean allConstant, CheckerContext context) {
    return (allConstant && (!context.isReplayed() || context.guesses().isExact()))
            || (context.guesses().branches() <= 1 && context.guesses().approximations() == 0)
        ? Sizes.ofKnownFault(context)
        : Grade.LOOSE;
  }

  /**
   * Whether the path is short enough for two numbers to be equal by the code, not by its guesses.
   */
  private static boolean isPlain(CheckerContext context) {
    Guesses guesses = context.guesses();
    return guesses.doubts() == 0 && guesses.branches() <= (context.isReplayed() ? 0 : 3);
  }
}
