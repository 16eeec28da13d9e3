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
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.grading.Callers;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.finding.Rule;
import dev.pathwise.ir.Invoke;
import dev.pathwise.model.Effect;
import dev.pathwise.model.EffectKind;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.MapTrait;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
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
  /** Fields followed from an object that is closed to the resources inside it. */
  private static final int HOLDING_DEPTH = 4;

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
    on.escape(ResourceChecker::escape);
    on.deadSymbols(ResourceChecker::reap);
    on.methodExit(
        (exit, context) ->
            context
                .state()
                .get(OPEN)
                .forEach(
                    (resource, open) -> {
                      if (open.custody() == Open.Custody.LOST) {
                        Leaks.report(resource, open, context);
                      }
                    }));
  }

  private static void open(Call call, CheckerContext context) {
    Value resource = call.product();
    if (!isaAndNonNull(resource, Symbol.class)
        || resource == null
        || resource.isInput()
        || resource.sort().type().equals("java/io/ByteArrayInputStream")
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
                    Open.Custody.HELD)));
    context.note(resource, "`" + source + "` opens a resource");
  }

  private static void close(Call call, CheckerContext context) {
    for (Effect effect : call.model().all(EffectKind.CLOSES)) {
      boolean isSure = true;
      for (Value at = call.at(effect.slot(0)); at != null; at = context.wrapped(at)) {
        close(at, isSure, context);
        isSure &=
            context.wrapped(at) == null || !context.program().overridesClose(at.sort().type());
      }
    }
  }

  private static void close(Value resource, boolean isSure, CheckerContext context) {
    if (!isa(resource, Symbol.class) || context.state().get(CLOSED).containsKey(resource)) {
      return;
    }
    Open closing = context.state().get(OPEN, resource);
    if (closing != null
        && closing.custody() == Open.Custody.LENT
        && context.guessesSince(resource).exceptions() == 0) {
      context.witness(new Leaks.Reclaimed(closing.site()));
    }
    boolean isGiven =
        isa(resource, Parameter.class) || (resource.isInput() && !context.isReplayed());
    // An object that calls its superclass's close on itself knows what still works.
    boolean isKnown = isHeld(closing) || (isGiven && !Callers.isReceiver(resource, context));
    context.transition(
        context.state().remove(OPEN, resource).put(CLOSED, resource, isSure && isKnown));
    context.note(resource, context.quote(resource, "the resource") + " is closed");
    context
        .state()
        .get(OPEN)
        .forEach(
            (other, open) -> {
              if (resource.equals(open.owner())) {
                close(other, isSure, context);
              } else if (holds(resource, other, HOLDING_DEPTH, context.state())) {
                context.transition(context.state().remove(OPEN, other));
              }
            });
  }

  /** Whether fields lead from one object to the other, so that its {@code close} may close that. */
  private static boolean holds(Value outer, Value inner, int depth, ProgramState state) {
    return depth > 0
        && state
            .store()
            .anyMatch(
                (region, held) ->
                    outer.equals(region.base())
                        && (held.equals(inner) || holds(held, inner, depth - 1, state)));
  }

  private static boolean isHeld(@Nullable Open open) {
    return open != null && open.custody() != Open.Custody.LENT;
  }

  /** Unknown code may keep a resource or only use it; after a failure, it is taken to clean up. */
  private static void escape(Value value, CheckerContext context) {
    Open open = context.state().get(OPEN, value);
    ProgramState state = context.state().remove(CLOSED, value);

    context.transition(
        open != null
                && open.custody() != Open.Custody.LOST
                && isLending(context)
                && context.guessesSince(value).exceptions() == 0
            ? state.put(OPEN, value, open.in(Open.Custody.LENT))
            : state.remove(OPEN, value));
  }

  /** Constructors, and the JDK's collections and setters, keep what they are given. */
  private static boolean isLending(CheckerContext context) {
    Invoke call = dynCast(context.instruction(), Invoke.class);
    return call != null
        && !call.method().name().equals("<init>")
        && !call.method().owner().startsWith("java");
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
                || context.guesses().isLoose()
                || Boolean.FALSE.equals(closed.get(at))
                || (context.isCaught("java/io/IOException")
                    && (at.isInput() || context.isReplayed()))
                || (at.isInput() && context.isReplayed())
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
          if (open.custody() == Open.Custody.LOST || !isDead.test(resource)) {
            return;
          }
          Value owner = open.owner();
          // An open owner either gets closed or is reported itself.
          boolean settled =
              context.isNull(resource)
                  || (owner != null
                      && (isHeld(before.get(owner))
                          || (context.isEscaped(owner) && isa(owner, Allocation.class))));
          boolean awaitsOwner = !settled && owner != null && isHeld(open);
          context.transition(
              awaitsOwner
                  ? context.state().put(OPEN, resource, open.in(Open.Custody.LOST))
                  : context.state().remove(OPEN, resource));
          if (!settled && !awaitsOwner) {
            Leaks.report(resource, open, context);
          }
        });
    for (Value resource : context.state().get(CLOSED).keys()) {
      if (isDead.test(resource)) {
        context.transition(context.state().remove(CLOSED, resource));
      }
    }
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
}
