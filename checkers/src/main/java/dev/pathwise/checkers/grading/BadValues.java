package dev.pathwise.checkers.grading;

import static dev.pathwise.ir.Casting.dynCast;
import static dev.pathwise.ir.Casting.isa;
import static dev.pathwise.ir.Casting.isaAndNonNull;

import dev.pathwise.checker.Call;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Derivation;
import dev.pathwise.checker.Evidence;
import dev.pathwise.checker.Guesses;
import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.program.Answer;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Nullness;
import dev.pathwise.program.ResultUsage;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Arithmetic;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Origin.Cause;
import dev.pathwise.state.Origin.Condition;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.StringValue;
import dev.pathwise.state.Value;
import java.util.List;
import java.util.Set;

/**
 * Grades the evidence that a value is null, empty, zero or -1 where it must not be.
 *
 * <p>Most paths to a bad value are ruled out by something that the code does not say: a caller's
 * check, a life cycle, a file format. So a finding is shown by default only where nothing of the
 * kind is likely: the value comes from the outside world, from whoever calls a public method, or
 * from the method's own lines.
 */
public final class BadValues {
  /** Branches between a literal and the fault, beyond which some are likely to be correlated. */
  private static final int MAX_BRANCHES = 2;

  /** Lines from a test to a use, beyond which the test is likely to be about another case. */
  private static final int MAX_LINES = 20;

  /**
   * Calls that must test a result, and their share in percent, for an untested one to be a lapse.
   */
  private static final int MIN_VOTES = 4;

  private static final int MIN_VOTE_SHARE = 75;

  /** Untested calls beyond which not testing is the convention. */
  private static final int MAX_LAPSES = 5;

  private static final Set<String> BROAD_EXCEPTIONS =
      Set.of(
          "java/lang/Throwable",
          "java/lang/Exception",
          "java/lang/RuntimeException",
          "java/io/IOException");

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
    MethodRef callee = origin.callee();
    if (callee != null) {
      return fromCallee(evidence, callee, value, context);
    }
    return switch (origin.cause()) {
      case LITERAL ->
          evidence.consulted()
              ? Grade.low("it is null only where another value is, which may be a defensive test")
              : since.stateful() > 0
                  ? loose()
                  : Grade.certain(context, since, "the value is a known constant");
      case UNSET ->
          since.isLoose() || since.approximations() > 0
              ? loose()
              : Grade.certain(context, since, "nothing has set it");
      case TEST -> fromTest(evidence, value, context);
      case ABSENT_KEY -> Grade.certain(context, since, "the key is known to be absent");
      case RARE_MODEL ->
          Grade.low("callers of `" + origin.source() + "` usually know that there is a result");
      case ANNOTATION -> fromAnnotation(evidence, value, context);
      case MODEL -> fromLibrary(evidence, value, context);
    };
  }

  private static Grade loose() {
    return Grade.low("the path assumes branches that may be tied to each other");
  }

  private static Grade consulted() {
    return Grade.low("the method makes another check on the same object, which may rule this out");
  }

  /** Whether code that the scan cannot see chooses the method's arguments. */
  private static boolean isOpenToCallers(CheckerContext context) {
    MethodInfo method = context.method();
    return method.isPublic()
        || (method.isSynthetic() && method.isPrivate())
        || !context.program().isCalled(method);
  }

  private static Grade fromTest(Evidence evidence, Value value, CheckerContext context) {
    Guesses since = evidence.since();
    boolean isHandedOn =
        context.instruction() instanceof Invoke call
            && !context.isReplayed()
            && value.sort().isReference()
            && !isa(value, Operation.class)
            && (call.dispatch() == Dispatch.STATIC
                || !context.valueOf(call.arguments().get(0)).equals(value));
    if ((isHandedOn && since.branches() > 0)
        || Math.abs(context.site().place().line() - evidence.origin().trace().place().line())
            > MAX_LINES) {
      return Grade.low("the test may only be defensive");
    }
    boolean isArgument = isa(value, Parameter.class) && isOpenToCallers(context);
    // What a callee does between the test and the use cannot make the test wrong.
    if (context.guesses().approximations() > since.approximations() && !isArgument) {
      return loose();
    }
    if (context.isReplayed()
        && !(isArgument
            && since.branches() == 0
            && !context.program().isCalled(context.method()))) {
      return Grade.low("the test may only be defensive");
    }
    return since.branches() > (isArgument ? 1 : 0)
        ? loose()
        : Grade.certain(context, since, "the method itself tests for this value");
  }

  private static Grade fromAnnotation(Evidence evidence, Value value, CheckerContext context) {
    if (evidence.consulted()) {
      return consulted();
    }
    boolean isPlain =
        isa(value, Parameter.class)
            ? !evidence.since().isLoose()
            : value.isInput()
                && value.depth() == 1
                && context.method().isPublic()
                && context.guesses().weight() == 0;
    return isPlain
        ? Grade.medium("it is declared nullable")
        : Grade.low("it is declared nullable, but may be known to be set here");
  }

  private static Grade fromLibrary(Evidence evidence, Value value, CheckerContext context) {
    String source = "`" + evidence.origin().source() + "`";
    Content answer = dynCast(value, Content.class);
    ElementRegion getter = answer == null ? null : dynCast(answer.region(), ElementRegion.class);
    if (getter == null) {
      // What is read from the outside world can be missing whatever was checked before; a search of
      // the program's own data is another matter.
      boolean searches =
          !value.sort().isReference()
              || isa(value, Operation.class)
              || evidence.origin().source().startsWith("orElse");
      return searches
              && !(isOpenToCallers(context)
                  && context.guesses().weight() == 0
                  && !evidence.consulted())
          ? Grade.low("the search may be known to succeed")
          : Grade.medium(source + " gives this value in ordinary use");
    }
    if (evidence.consulted()) {
      return consulted();
    }
    if (isNamedEntry(value)) {
      return Grade.medium("nothing says that the entry is there");
    }
    if (!value.sort().isReference()
        && (!Arithmetic.isString(getter.base()) || context.program().isCalled(context.method()))) {
      return Grade.low("the callers may know that the search succeeds");
    }
    if (getter.key() != null && value.sort().isReference()) {
      return Grade.low("the key may come from the same object");
    }
    // An exception that was not caught by its class can come from anywhere.
    boolean isAnyException =
        getter.base().isInput()
            && !context.isReplayed()
            && BROAD_EXCEPTIONS.contains(getter.base().sort().type());
    return (isAnyException
                || (isArgumentOrElement(getter.base())
                    && isOpenToCallers(context)
                    && context
                            .program()
                            .isSubtype(getter.base().sort().type(), "java/lang/Throwable")
                        != Answer.YES))
            && !evidence.since().isLoose()
        ? Grade.medium("a caller can pass an object for which " + source + " gives this value")
        : Grade.low(
            source
                + " gives this value only for some objects, and this one may be known to be none of them");
  }

  private static Grade fromCallee(
      Evidence evidence, MethodRef callee, Value value, CheckerContext context) {
    Origin origin = evidence.origin();
    Guesses since = evidence.since();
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
    if (origin.conditions() == 0
        && definite
        && !since.isLoose()
        && (origin.field() == null || (since.branches() == 0 && !evidence.consulted()))) {
      return Grade.certain(context, since, name + " gives it for what this call passes");
    }
    if (evidence.consulted()) {
      return consulted();
    }
    MethodInfo method = context.program().method(callee);
    if (method == null || origin.field() != null || origin.restsOn(Condition.DISPATCH)) {
      return onlySometimes(name);
    }
    ResultUsage usage = context.program().usage(method);
    if (method.returnNullness() == Nullness.NULLABLE
        && context.method().isPublic()
        && usage.sites() - usage.tested() <= 2
        && context.guesses().weight() <= 2) {
      return Grade.medium(name + " is declared nullable");
    }
    // An Optional says by its type what other methods say by how they are called.
    boolean isLapse =
        callee.returnType().startsWith("Ljava/util/Optional")
            || (usage.tested() > 0 && usage.tested() * 2 >= usage.sites());
    if (definite
        && isLapse
        && evidence.askedByCaller()
        && context.method().isPublic()
        && !context.program().isCalled(context.method())
        && !Set.of("get", "remove").contains(callee.name())
        && context.guesses().branches() <= 1) {
      return Grade.medium("a caller chooses what " + name + " looks for, and it may find nothing");
    }
    if (origin.restsOn(Condition.STATE)
        || origin.cause() == Cause.RARE_MODEL
        || callee.name().equals("get")) {
      return onlySometimes(name);
    }
    if (context.method().isPublic()
        && usage.tested() >= MIN_VOTES
        && usage.tested() * 100 >= usage.sites() * MIN_VOTE_SHARE) {
      return Grade.medium(
          usage.tested() + " of the " + usage.sites() + " calls of " + name + " test its result");
    }
    if (origin.cause() == Cause.MODEL
        && origin.trace().depth() == 1
        && !since.isLoose()
        && (isNamedEntry(value)
            || (origin.conditions() == 0
                && isa(value, Conjured.class)
                && value.sort().isReference()))) {
      return Grade.medium(name + " hands on the result of `" + origin.source() + "`");
    }
    return definite
            && !origin.restsOn(Condition.HIDDEN)
            && !since.isLoose()
            && isOpenToCallers(context)
            && usage.sites() - usage.tested() <= MAX_LAPSES
        ? Grade.medium(name + " gives it for some of the arguments that a caller can pass")
        : onlySometimes(name);
  }

  private static Grade onlySometimes(String callee) {
    return Grade.low(
        callee + " gives it only in some states, which the caller may know to be absent");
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

  /** Whether the value is looked up by a fixed name, as a property or a request parameter is. */
  private static boolean isNamedEntry(Value value) {
    Content answer = dynCast(value, Content.class);
    ElementRegion lookUp = answer == null ? null : dynCast(answer.region(), ElementRegion.class);
    // A configuration that is handed in has usually been checked for its required keys.
    if (lookUp != null
        && !isa(lookUp.base(), Allocation.class)
        && lookUp.base().sort().descriptor().equals("Ljava/util/Properties;")) {
      return false;
    }
    return lookUp != null
        && value.sort().isReference()
        && (isa(lookUp.base(), StringValue.class)
            ? lookUp.key() == null
            : isaAndNonNull(lookUp.key(), StringValue.class));
  }

  private static boolean isArgumentOrElement(Value value) {
    Value container = Derivation.containerOf(value);
    return isa(value, Parameter.class)
        || (container != null
            && isa(container, Parameter.class)
            && container.sort().descriptor().startsWith("["));
  }
}
