package dev.pathwise.checkers.grading;

import static dev.pathwise.ir.Casting.dynCast;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.ProgramFacts;
import dev.pathwise.program.CallSite;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.Value;
import org.jspecify.annotations.Nullable;

/**
 * Tells who chooses a method's arguments. Callers in the scanned code keep to conventions that rule
 * out most bad ones; callers outside it know only the method's signature.
 */
public final class Callers {
  private Callers() {}

  /**
   * Whether only unseen code calls the method, and no supertype's contract binds it. A lambda
   * counts as the method that makes it.
   */
  public static boolean areAllUnseen(CheckerContext context) {
    ProgramFacts program = context.program();
    MethodInfo creator = creatorOfLambda(context.method(), program);
    MethodInfo method = creator == null ? context.method() : creator;
    return !method.isPrivate()
        && !method.ref().name().equals("main")
        && !program.isCalled(method)
        && !program.overrides(method);
  }

  /** Whether unseen code can call the method too, with arguments of its own choosing. */
  static boolean includeUnseen(CheckerContext context) {
    MethodInfo method = context.method();
    MethodInfo creator = creatorOfLambda(method, context.program());
    if (creator != null) {
      return isPublished(creator)
          && !Iterables.any(context.program().code(creator).calls(), Callers::feedsLambdas);
    }
    return isPublished(method) || areAllUnseen(context);
  }

  /** Whether nothing can call the method, short of reflection. */
  public static boolean areNone(CheckerContext context) {
    MethodInfo method = context.method();
    return method.isPrivate()
        && method.annotations().isEmpty()
        && !context.program().isCalled(method);
  }

  /** Whether the value is {@code this}, which no caller chooses freely. */
  public static boolean isReceiver(Value value, CheckerContext context) {
    Parameter parameter = dynCast(value, Parameter.class);
    return parameter != null && parameter.index() == 0 && !context.method().isStatic();
  }

  /** Whether the method is part of an API, as opposed to public for its own project's sake. */
  static boolean isPublished(MethodInfo method) {
    String owner = method.owner().name();
    return method.isPublic()
        && method.owner().isPublic()
        && !owner.contains("/internal/")
        && !owner.contains("/impl/");
  }

  /** Whether the call runs lambdas on the program's own data. */
  private static boolean feedsLambdas(CallSite call) {
    return call.method().owner().startsWith("java/util/stream/")
        || call.method().name().equals("forEach")
        || call.method().owner().equals("java/nio/file/Files");
  }

  private static @Nullable MethodInfo creatorOfLambda(MethodInfo body, ProgramFacts program) {
    if (!body.isSynthetic() || !body.isPrivate()) {
      return null;
    }
    for (MethodInfo method : body.owner().methods()) {
      if (!method.ref().name().equals("$deserializeLambda$")
          && Iterables.any(
              program.code(method).calls(), call -> call.method().equals(body.ref()))) {
        return method;
      }
    }
    return null;
  }
}
