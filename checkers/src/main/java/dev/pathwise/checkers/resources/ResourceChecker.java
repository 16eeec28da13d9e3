package dev.pathwise.checkers.resources;

import static dev.pathwise.ir.Casting.dynCast;
import static dev.pathwise.ir.Casting.isa;
import static dev.pathwise.ir.Casting.isaAndNonNull;

import dev.pathwise.adt.PersistentMap;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.CallMatcher;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.Site;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.finding.Rule;
import dev.pathwise.ir.Invoke;
import dev.pathwise.model.Effect;
import dev.pathwise.model.EffectKind;
import dev.pathwise.program.Answer;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.MapTrait;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Traits;
import dev.pathwise.state.Value;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows each resource from its opening to its closing, and reports those that become unreachable
 * while open or are used once closed.
 */
public final class ResourceChecker implements Checker {
  /**
   * An open resource.
   *
   * @param owner the resource whose closing closes it too
   * @param bundled whether it is read from the class path
   * @param lost whether the method can no longer reach it, so that only its owner can close it
   */
  private record Open(
      Site site, String source, @Nullable Value owner, boolean bundled, boolean lost) {}

  private static final CallMatcher TESTS_CLOSED =
      CallMatcher.method("java.lang.AutoCloseable", "isClosed", "isOpen");
  private static final MapTrait<Value, Open> OPEN = Traits.map("open resources");

  /** For each closed object, whether it is known to be one that then fails. */
  private static final MapTrait<Value, Boolean> CLOSED = Traits.map("closed resources");

  @Override
  public List<Rule> rules() {
    return List.of(ResourceRules.LEAK, ResourceRules.USE_AFTER_CLOSE);
  }

  @Override
  public void register(Subscriptions on) {
    CallMatcher closes = CallMatcher.modelled(EffectKind.CLOSES);
    on.produced(CallMatcher.modelled(EffectKind.OPENS), ResourceChecker::open);
    on.afterCall(closes, ResourceChecker::close);
    on.afterFailedCall(closes, ResourceChecker::close);
    on.beforeCall(CallMatcher.modelled(EffectKind.NEEDS_OPEN), ResourceChecker::use);
    on.splitOnResult(TESTS_CLOSED);
    on.afterCall(TESTS_CLOSED, ResourceChecker::agreeWithTest);
    on.escape(
        (value, context) ->
            context.transition(context.state().remove(OPEN, value).remove(CLOSED, value)));
    on.deadSymbols(ResourceChecker::reap);
    on.methodExit(
        (exit, context) ->
            context
                .state()
                .get(OPEN)
                .forEach(
                    (resource, open) -> {
                      if (open.lost()) {
                        leak(resource, open, context);
                      }
                    }));
  }

  private static void open(Call call, CheckerContext context) {
    Value resource = call.product();
    if (!isaAndNonNull(resource, Symbol.class)
        || resource == null
        || resource.isInput()
        || (context.isReplayed()
            && context.isEscaped(resource)
            && !call.method().name().equals("<init>"))) {
      return;
    }
    Effect ownedBy = call.model().first(EffectKind.OWNED_BY);
    Invoke here = dynCast(context.instruction(), Invoke.class);
    String source = here == null ? call.display() : Call.display(here.method());
    context.transition(
        context
            .state()
            .put(
                OPEN,
                resource,
                new Open(
                    context.site(),
                    source,
                    ownedBy == null ? null : call.at(ownedBy.slot(0)),
                    call.method().name().endsWith("ResourceAsStream"),
                    false)));
    context.note(resource, "`" + source + "` opens a resource");
  }

  private static void close(Call call, CheckerContext context) {
    for (Effect effect : call.model().all(EffectKind.CLOSES)) {
      for (Value at = call.at(effect.slot(0)); at != null; at = context.wrapped(at)) {
        close(at, context);
      }
    }
  }

  private static void close(Value resource, CheckerContext context) {
    if (!isa(resource, Symbol.class) || context.state().get(CLOSED).containsKey(resource)) {
      return;
    }
    boolean isKnown =
        context.state().get(OPEN, resource) != null
            || isa(resource, Parameter.class)
            || (resource.isInput() && !context.isReplayed());
    context.transition(context.state().remove(OPEN, resource).put(CLOSED, resource, isKnown));
    context.note(resource, context.quote(resource, "the resource") + " is closed");
    context
        .state()
        .get(OPEN)
        .forEach(
            (other, open) -> {
              if (resource.equals(open.owner())) {
                close(other, context);
              }
            });
  }

  private static void use(Call call, CheckerContext context) {
    PersistentMap<Value, Boolean> closed = context.state().get(CLOSED);
    for (Value at = closed.isEmpty() ? null : call.receiver();
        at != null;
        at = context.wrapped(at)) {
      if (closed.containsKey(at)) {
        Guesses since = context.guessesSince(at).plusSpeculations(context.guesses().speculations());
        Grade grade = Grade.ifDoubtful(since);
        boolean conditional =
            context.guessesInCallee().branches() > 0
                || since.skippedLoops() > 0
                || Boolean.FALSE.equals(closed.get(at))
                || (at.isInput()
                    && (context.isCaught("java/io/IOException") || context.isReplayed()))
                || since.branches() > (at.isInput() ? 0 : 1);
        grade =
            grade != null
                ? grade
                : conditional
                    ? Grade.low("the use may be tied to a test that fails once it is closed")
                    : Grade.certain(context, since, "it is closed on this path");
        grade
            .report(
                context,
                ResourceRules.USE_AFTER_CLOSE,
                "`"
                    + call.display()
                    + "` is called on "
                    + context.quote(call.receiver(), "a resource")
                    + " after it is closed")
            .about(call.receiver())
            .about(at)
            .causedBy(at);
        return;
      }
    }
  }

  private static void reap(Predicate<Value> isDead, CheckerContext context) {
    PersistentMap<Value, Open> before = context.state().get(OPEN);
    before.forEach(
        (resource, open) -> {
          if (open.lost() || !isDead.test(resource)) {
            return;
          }
          Value owner = open.owner();
          // An open owner either gets closed or is reported itself.
          boolean settled =
              context.isNull(resource)
                  || (owner != null
                      && (before.containsKey(owner)
                          || (context.isEscaped(owner) && isa(owner, Allocation.class))));
          boolean awaitsOwner = !settled && owner != null;
          context.transition(
              awaitsOwner
                  ? context
                      .state()
                      .put(
                          OPEN,
                          resource,
                          new Open(open.site(), open.source(), owner, open.bundled(), true))
                  : context.state().remove(OPEN, resource));
          if (!settled && !awaitsOwner) {
            leak(resource, open, context);
          }
        });
    for (Value resource : context.state().get(CLOSED).keys()) {
      if (isDead.test(resource)) {
        context.transition(context.state().remove(CLOSED, resource));
      }
    }
  }

  private static void leak(Value resource, Open open, CheckerContext context) {
    Guesses since = context.guessesSince(resource);
    Grade grade = Grade.ifDoubtful(since);
    Value owner = open.owner();
    if (grade == null
        && owner != null
        && context.program().isSubtype(resource.sort().type(), "java/sql/ResultSet")
            == Answer.YES) {
      grade = Grade.low("its statement closes it when it is run again or closed");
    }
    if (grade == null && isShortLived(context.method(), since)) {
      grade = Grade.low("the program ends soon after");
    }
    if (grade == null
        && since.exceptions() > 0
        && (open.bundled() || context.method().isStaticInitializer())) {
      grade = Grade.low("reading from the class path seldom fails");
    }
    if (grade == null && since.exceptions() > 1) {
      grade = Grade.low("it takes two failures in a row");
    }
    if (grade == null
        && since.exceptions() > 0
        && owner != null
        && (context.program().isSubtype(owner.sort().type(), "java/sql/Connection") != Answer.YES
            || handsOutStatement(context))) {
      grade = Grade.low("its owner closes it after such a failure");
    }
    String name = context.nameOf(resource);
    String what = name.isEmpty() ? "the resource from `" + open.source() + "`" : "`" + name + "`";
    String when =
        since.exceptions() > 0
            ? " if an exception is thrown"
            : since.branches() > 0 ? " on some paths" : "";
    (grade != null ? grade : Grade.certain(context, since, "nothing closes or keeps it"))
        .report(context, ResourceRules.LEAK, what + " is not closed" + when)
        .about(resource)
        .named(name.isEmpty() ? open.source() : name)
        .at(open.site(), what + " is lost while still open");
  }

  /**
   * A resource that says it is closed needs no closing, and one that was closed does not say it is
   * open.
   */
  private static void agreeWithTest(Call call, CheckerContext context) {
    Value answer = call.result();
    if (answer == null || call.operands().size() != 1) {
      return;
    }
    if (context.isNull(answer) == call.method().name().equals("isOpen")) {
      context.transition(context.state().remove(OPEN, call.receiver()));
    } else if (context.state().get(CLOSED).containsKey(call.receiver())) {
      context.sink();
    }
  }

  /**
   * Whether the method returns a statement or its rows, which leaves no place for a {@code
   * finally}.
   */
  private static boolean handsOutStatement(CheckerContext context) {
    return context.method().ref().returnType().matches("Ljava/sql/(\\w*Statement|ResultSet);");
  }

  /** Whether the path fails in a class that is a program of its own. */
  private static boolean isShortLived(MethodInfo method, Guesses since) {
    return since.exceptions() > 0
        && method.owner().method("main", "([Ljava/lang/String;)V") != null;
  }
}
