package dev.pathwise.checkers.values;

import static dev.pathwise.ir.Casting.dynCast;

import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checkers.grading.Callers;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Value;
import org.jspecify.annotations.Nullable;

/** What the divisor and index checkers share. */
final class Sizes {
  private Sizes() {}

  /** The array, string or collection whose size {@code value} is; null if it is no size. */
  static @Nullable Value measured(Value value) {
    Operation length = Operation.matching(value, Operation.Op.LENGTH);
    if (length != null) {
      return length.left();
    }
    Content content = dynCast(value, Content.class);
    ElementRegion region = content == null ? null : dynCast(content.region(), ElementRegion.class);
    return region != null && region.aspect().equals(ElementRegion.SIZE) ? region.base() : null;
  }

  /** The grade of a fault that follows from the path's own constants and tests. */
  static Grade ofKnownFault(CheckerContext context) {
    return ofKnownFault(false, context);
  }

  /** The same; {@code isSlip} if the code contradicts itself, whoever calls it. */
  static Grade ofKnownFault(boolean isSlip, CheckerContext context) {
    Guesses guesses = context.guesses();
    Grade doubtful = Grade.ifDoubtful(guesses);
    if (doubtful != null) {
      return doubtful;
    }
    if (guesses.skippedLoops() > 0) {
      return Grade.low("the path needs a loop to run no round at all");
    }
    if (context.guessesInCallee().branches() > 0) {
      return Grade.low("the callee gets there only under conditions that the caller may rule out");
    }
    if (guesses.isLoose() || guesses.branches() > 3) {
      return Grade.LOOSE;
    }
    if (!isSlip && guesses.weight() > 0 && !Callers.areAllUnseen(context)) {
      return Grade.low("the callers may never lead the method this way");
    }
    return Grade.certain(
        context, guesses, "the values follow from the method's constants and tests");
  }
}
