package dev.pathwise.checkers.grading;

import dev.pathwise.checker.Call;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Evidence;
import dev.pathwise.checker.Guesses;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Origin.Cause;
import dev.pathwise.state.Value;
import java.util.List;

/**
 * Grades the evidence that a value is null, empty, zero or -1 where it must not be.
 *
 * <p>Most paths to a bad value are ruled out by something that the code does not say: a caller's
 * check, a life cycle, a file format. So a finding is shown by default only where nothing of the
 * kind is likely: the value comes from the outside world, reaches its use whatever the input, or is
 * up to {@link Callers} that the scan cannot see.
 */
public final class BadValues {
  /** Branches between a literal and the fault, beyond which some are likely to be correlated. */
  private static final int MAX_BRANCHES = 2;

  private BadValues() {}

  public static Grade grade(Evidence evidence, Value value, CheckerContext context) {
    Origin origin = evidence.origin();
    Guesses since = evidence.since();
    Grade doubtful = Grade.ifDoubtful(since);
    if (doubtful != null) {
      return doubtful;
    }
    if (context.isCaught("java/lang/RuntimeException")) {
      return Grade.low("the method catches the exception and goes on");
    }
    if (since.skippedLoops() > 0) {
      return Grade.low("the path needs a loop to run no round at all");
    }
    if (context.guessesInCallee().branches() > 0) {
      return Grade.low(
          "the callee uses the value only under conditions that the caller may rule out");
    }
    if (since.branches() > MAX_BRANCHES) {
      return Grade.low(
          "the path assumes " + since.branches() + " branches, which may be tied to each other");
    }
    boolean isUnconditional = origin.cause() == Cause.LITERAL && context.guesses().weight() == 0;
    if (!isUnconditional && context.isTranslated("java/lang/RuntimeException")) {
      return Grade.low("the method turns the exception into one of its own");
    }
    MethodRef callee = origin.callee();
    if (callee != null) {
      return CalleeValues.grade(evidence, callee, value, context);
    }
    return switch (origin.cause()) {
      case LITERAL -> OwnValues.literal(evidence, value, context);
      case UNSET -> OwnValues.unset(evidence, context);
      case TEST -> OwnValues.tested(evidence, value, context);
      case ANNOTATION -> OwnValues.annotated(evidence, value, context);
      case ABSENT_KEY -> OwnValues.absentKey(evidence, context);
      case RARE_MODEL ->
          Grade.low("callers of `" + origin.source() + "` usually know that there is a result");
      case MODEL -> LibraryValues.grade(evidence, value, context);
    };
  }

  /**
   * Why the value is bad, as the end of a sentence; {@code bad} names the value, such as {@code
   * null}.
   */
  public static String cause(Evidence evidence, String bad) {
    Origin origin = evidence.origin();
    int line = origin.trace().place().line();
    String where = line > 0 ? " at line " + line : "";
    MethodRef callee = origin.callee();
    if (callee != null) {
      return "`"
          + Call.display(callee)
          + "` can "
          + (origin.field() == null ? "return " : "leave it ")
          + bad;
    }
    return switch (origin.cause()) {
      case LITERAL -> "it is set to " + bad + where;
      case UNSET -> "nothing has set it yet";
      case TEST -> "the test" + where + " lets " + bad + " through";
      case ANNOTATION -> "it is declared nullable";
      case ABSENT_KEY -> "the key is not in the map";
      case MODEL, RARE_MODEL -> "`" + origin.source() + "` can return " + bad;
    };
  }

  /** Equal for faults that one change would mend. */
  public static Object causeKey(Evidence evidence, String name) {
    return List.of(evidence.origin().trace().place(), evidence.origin().trace().message(), name);
  }
}
