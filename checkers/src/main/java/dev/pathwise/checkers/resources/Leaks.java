package dev.pathwise.checkers.resources;

import static dev.pathwise.ir.Casting.dynCast;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.Report;
import dev.pathwise.checker.Site;
import dev.pathwise.checkers.grading.Callers;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Local;
import dev.pathwise.program.Answer;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.Value;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Grades and reports a resource that is lost while open. */
final class Leaks {
  /** Witnessed when the method closes a resource that it had lent, and so has not given it away. */
  record Reclaimed(Site opening) {}

  private static final Pattern STATEMENT_OR_ROWS =
      Pattern.compile("Ljava/sql/(\\w*Statement|ResultSet);");

  private Leaks() {}

  static void report(Value resource, Open open, CheckerContext context) {
    Guesses since = context.guessesSince(resource);
    boolean isLent = open.custody() == Open.Custody.LENT;
    if (isLent && since.exceptions() == 0) {
      return;
    }
    String name = context.nameOf(resource);
    String what = name.isEmpty() ? "the resource from `" + open.source() + "`" : "`" + name + "`";
    String when =
        since.exceptions() > 0
            ? " if an exception is thrown"
            : since.branches() > 0 ? " on some paths" : "";
    Report report =
        grade(resource, open, since, context)
            .report(context, ResourceRules.LEAK, what + " is not closed" + when)
            .about(resource)
            .named(name.isEmpty() ? open.source() : name)
            .at(open.site(), what + " is lost while still open");
    if (isLent) {
      report.onlyIf(new Reclaimed(open.site()));
    }
  }

  private static Grade grade(Value resource, Open open, Guesses since, CheckerContext context) {
    Grade doubtful = Grade.ifDoubtful(since);
    if (doubtful != null) {
      return doubtful;
    }
    if (open.owner() != null && is(resource, "java/sql/ResultSet", context)) {
      return Grade.low("its statement closes it when it is run again or closed");
    }
    if (open.site().inside() != null && is(resource, "java/nio/file/FileSystem", context)) {
      return Grade.low("a file system that a callee opens is shared by all of its paths");
    }
    if (Callers.areNone(context)) {
      return Grade.low("nothing calls the method");
    }
    String excuse =
        since.exceptions() > 0
            ? excuseOnFailure(open, since, context)
            : excuseOnSuccess(open, context);
    if (excuse != null) {
      return Grade.low(excuse);
    }
    return open.custody() == Open.Custody.LENT
        ? Grade.medium("the method closes it only when nothing fails")
        : Grade.certain(context, since, "nothing closes or keeps it");
  }

  private static @Nullable String excuseOnSuccess(Open open, CheckerContext context) {
    MethodInfo method = context.method();
    MethodInfo main = mainOf(method.owner());
    if (main != null
        && (method.equals(main)
            || (method.isStatic()
                && Iterables.any(
                    context.program().code(main).calls(),
                    call -> call.method().equals(method.ref()))))) {
      return "the program ends soon after";
    }
    return open.owner() != null && method.ref().returnType().equals("Ljava/sql/ResultSet;")
        ? "the rows that the method returns need their statement"
        : null;
  }

  private static @Nullable String excuseOnFailure(
      Open open, Guesses since, CheckerContext context) {
    MethodInfo method = context.method();
    if (mainOf(method.owner()) != null) {
      return "the program ends soon after";
    }
    if (open.bundled() || method.isStaticInitializer()) {
      return "reading from the class path seldom fails";
    }
    if (since.exceptions() > 1) {
      return "it takes two failures in a row";
    }
    if (isDelegating(context)) {
      return "the call of another constructor leaves no place for a handler";
    }
    // A connection lives on, unless the method returns a statement or its rows.
    Value owner = open.owner();
    return owner != null
            && (!is(owner, "java/sql/Connection", context)
                || STATEMENT_OR_ROWS.matcher(method.ref().returnType()).matches())
        ? "its owner closes it after such a failure"
        : null;
  }

  /** Whether the failing call is a constructor's {@code this(...)} or {@code super(...)}. */
  private static boolean isDelegating(CheckerContext context) {
    Invoke call = dynCast(context.instruction(), Invoke.class);
    Local self =
        call == null || !call.method().name().equals("<init>")
            ? null
            : dynCast(call.arguments().get(0), Local.class);
    return self != null && self.slot() == 0 && context.method().isConstructor();
  }

  private static @Nullable MethodInfo mainOf(ClassInfo type) {
    return type.method("main", "([Ljava/lang/String;)V");
  }

  private static boolean is(Value value, String type, CheckerContext context) {
    return context.program().isSubtype(value.sort().type(), type) == Answer.YES;
  }
}
