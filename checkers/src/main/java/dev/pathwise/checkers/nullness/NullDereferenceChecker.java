package dev.pathwise.checkers.nullness;

import static dev.pathwise.ir.Casting.dynCast;
import static dev.pathwise.ir.Casting.isa;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Dereference;
import dev.pathwise.checker.Evidence;
import dev.pathwise.checker.Site;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.grading.BadValues;
import dev.pathwise.checkers.grading.Callers;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.finding.Rule;
import dev.pathwise.ir.If;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.NullLiteral;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Role;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.Value;
import java.util.List;

/** Reports the use of a value that something says is null. Unknown is not null. */
public final class NullDereferenceChecker implements Checker {
  private static final Rule RULE =
      new Rule(
          "null-dereference",
          "A value that can be null is dereferenced",
          """
      A reference that is null on some path is dereferenced, unboxed, switched on, or passed to a \
      method that needs it, so the program throws `NullPointerException`. Each finding names its \
      evidence: a null literal, a test for null in the same method, a `@Nullable` annotation, a \
      library method that returns null in ordinary use, a callee that returns null, or a field that \
      the rest of its class tests.""",
          476,
          Rule.Category.BUG,
          """
      int count(File folder) {
        return folder.listFiles().length;
      }
      """,
          """
      int count(File folder) {
        File[] files = folder.listFiles();
        return files == null ? 0 : files.length;
      }
      """);

  /** Instructions from a use, within which a test is likely to have been meant for it. */
  private static final int JUST_AFTERWARDS = 5;

  /** Witnessed when a path reaches the test with the value not yet dereferenced. */
  private record Needed(int line) {}

  @Override
  public List<Rule> rules() {
    return List.of(RULE);
  }

  @Override
  public void register(Subscriptions on) {
    on.before(Dereference.class, NullDereferenceChecker::check);
    on.instruction(If.class, NullDereferenceChecker::checkLateTest);
  }

  private static void check(Dereference use, CheckerContext context) {
    if (use.use() == Dereference.Use.UNWRAP
        || context.isExpected("java/lang/NullPointerException")) {
      return;
    }
    Value value = use.value();
    Evidence evidence = context.evidence(value);
    if (evidence != null) {
      (isOnlyDeclaredToReject(use, context)
              ? Grade.low("the constructor may only store it, whatever its annotation says")
              : BadValues.grade(evidence, value, context))
          .report(
              context,
              RULE,
              describe(use, context)
                  + ", but "
                  + BadValues.cause(evidence, "null")
                      .replace(context.quote(value, "?") + " can return", "it can be"))
          .about(value)
          .causedBy(BadValues.causeKey(evidence, context.nameOf(value)));
      return;
    }
    Grade grade = NullableFields.grade(value, context);
    if (grade != null) {
      grade
          .report(context, RULE, describe(use, context) + ", but the field can be null")
          .about(value)
          .causedBy(value);
    }
  }

  private static boolean isOnlyDeclaredToReject(Dereference use, CheckerContext context) {
    Invoke call =
        use.use() == Dereference.Use.ARGUMENT && !context.isReplayed()
            ? dynCast(context.instruction(), Invoke.class)
            : null;
    MethodInfo callee = call == null ? null : context.program().method(call.method());
    return call != null
        && callee != null
        && callee.isConstructor()
        && callee.owner().role() == Role.TARGET
        && Iterables.any(call.arguments(), argument -> isa(argument, NullLiteral.class));
  }

  private static String describe(Dereference use, CheckerContext context) {
    String name = context.quote(use.value(), "a value");
    Invoke call = dynCast(context.instruction(), Invoke.class);
    if (context.isReplayed() && call != null) {
      return name + " is dereferenced inside `" + Call.display(call.method()) + "`";
    }
    return switch (use.use()) {
      case UNBOX -> name + " is unboxed";
      case ARGUMENT -> name + " is passed to `" + use.member() + "`, which rejects null";
      default -> name + " is dereferenced";
    };
  }

  /** A null test that every path reaches only after dereferencing the value comes too late. */
  private static void checkLateTest(If test, CheckerContext context) {
    if (test.isSynthetic() || !isa(test.right(), NullLiteral.class)) {
      return;
    }
    Value value = context.valueOf(test.left());
    Site use = context.firstDereference(value);
    Needed needed = new Needed(test.line());
    if (use == null || use.instruction() > test.id()) {
      context.witness(needed);
      return;
    }
    String name = context.quote(value, "a value");
    // Elsewhere a late test is mostly a habit, of a value that is never null.
    boolean open =
        context.method().isPublic()
            && !context.method().isConstructor()
            && (isa(value, Parameter.class)
                ? !name.endsWith("()`") && Callers.areAllUnseen(context)
                : NullableFields.isMostlyTested(value, context));
    boolean close =
        open
            && test.id() - use.instruction() <= JUST_AFTERWARDS
            && context.guessesSince(use).exceptions() == 0
            && context.guessesSince(use).branches() <= (test.line() == use.place().line() ? 1 : 0);
    Grade grade =
        close
            ? Grade.medium("the method tests it for null just afterwards")
            : Grade.low("the later test may only be redundant");
    grade
        .report(
            context,
            RULE,
            name + " is dereferenced before it is tested for null at line " + test.line())
        .about(value)
        .at(use, name + " is tested for null, too late")
        .unless(needed);
  }
}
