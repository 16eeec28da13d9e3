package dev.pathwise.checkers.grading;

import dev.pathwise.checker.Call;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Evidence;
import dev.pathwise.checker.Guesses;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.ResultUsage;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Origin.Cause;
import dev.pathwise.state.Origin.Condition;
import dev.pathwise.state.Value;
import java.util.List;

/** Grades the evidence that a value is null, empty, zero or -1 where it must not be. */
public final class BadValues {
  /** Branches between the evidence and the fault, beyond which some are likely to be correlated. */
  private static final int MAX_BRANCHES = 3;

  private BadValues() {}

  public static Grade grade(Evidence evidence, Value value, CheckerContext context) {
    Grade grade = grade0(evidence, value, context);
    if (System.getProperty("features") == null) {
      return grade;
    }
    Origin o = evidence.origin();
    MethodInfo m = o.callee() == null ? null : context.program().method(o.callee());
    Guesses g = evidence.since();
    StringBuilder c = new StringBuilder();
    for (Condition x : Condition.values()) {
      if (o.restsOn(x)) {
        c.append(x).append('+');
      }
    }
    ResultUsage u = m == null ? ResultUsage.NONE : context.program().usage(m);
    return new Grade(
        grade.confidence(),
        grade.reason()
            + " {"
            + o.cause()
            + " src="
            + o.source().replace(' ', '_')
            + " callee="
            + (m == null ? "" : m.ref().name())
            + " vote="
            + u.tested()
            + "/"
            + u.sites()
            + " ann="
            + (m == null ? "" : m.returnNullness().name().charAt(1))
            + " cond="
            + c
            + " depth="
            + o.trace().depth()
            + " field="
            + (o.field() == null ? "" : o.field().name())
            + " b="
            + g.branches()
            + " h="
            + g.hidden()
            + " x="
            + g.exceptions()
            + " skip="
            + g.skippedLoops()
            + " in="
            + (context.isReplayed() ? context.guessesInCallee().branches() : "")
            + " asked="
            + evidence.consulted()
            + "}");
  }

  private static Grade grade0(Evidence evidence, Value value, CheckerContext context) {
    Origin origin = evidence.origin();
    Guesses since = evidence.since();
    Grade doubtful = Grade.ifDoubtful(since);
    if (doubtful != null) {
      return doubtful;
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
          "the path assumes " + since.branches() + " branches, which may be correlated");
    }
    MethodRef callee = origin.callee();
    if (callee != null) {
      return fromCallee(evidence, callee, context);
    }
    return switch (origin.cause()) {
      case LITERAL, UNSET -> Grade.certain(context, since, "the value is a known constant");
      case TEST -> Grade.certain(context, since, "the method itself tests for this value");
      case ABSENT_KEY -> Grade.certain(context, since, "the key is known to be absent");
      case RARE_MODEL ->
          Grade.low("callers of `" + origin.source() + "` usually know that there is a result");
      case ANNOTATION ->
          evidence.consulted() ? consulted() : Grade.medium("it is declared nullable");
      case MODEL ->
          evidence.consulted() && !value.sort().isReference()
              ? consulted()
              : Grade.medium("`" + origin.source() + "` gives this value in ordinary use");
    };
  }

  private static Grade consulted() {
    return Grade.low("the method makes another check on the same object, which may rule this out");
  }

  private static Grade fromCallee(Evidence evidence, MethodRef callee, CheckerContext context) {
    Origin origin = evidence.origin();
    String name = "`" + Call.display(callee) + "`";
    if (origin.restsOn(Condition.DOUBT)) {
      return Grade.low("the path through " + name + " may not be able to run");
    }
    if (origin.restsOn(Condition.NULL_ARGUMENT)) {
      return Grade.low(name + " gives it only for a null argument");
    }
    boolean definite =
        origin.cause() != Cause.RARE_MODEL
            && origin.cause() != Cause.MODEL
            && origin.cause() != Cause.ANNOTATION;
    if (origin.conditions() == 0 && definite) {
      return Grade.certain(context, evidence.since(), name + " gives it for what this call passes");
    }
    if (evidence.consulted()) {
      return consulted();
    }
    MethodInfo method = context.program().method(callee);
    ResultUsage usage =
        method == null || origin.field() != null
            ? ResultUsage.NONE
            : context.program().usage(method);
    if (usage.tested() >= 2 && usage.tested() * 2 >= usage.sites()) {
      return Grade.medium(
          usage.tested() + " of the " + usage.sites() + " calls of " + name + " test its result");
    }
    boolean onArguments =
        !origin.restsOn(Condition.STATE)
            && !origin.restsOn(Condition.HIDDEN)
            && !origin.restsOn(Condition.DISPATCH);
    if (definite && onArguments) {
      return Grade.medium(name + " gives it for some arguments, and nothing here rules them out");
    }
    return Grade.low(
        name + " gives it only in some states, which the caller may know to be absent");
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
