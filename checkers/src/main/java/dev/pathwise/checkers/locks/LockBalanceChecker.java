package dev.pathwise.checkers.locks;

import static dev.pathwise.ir.Casting.dynCast;
import static dev.pathwise.ir.Casting.isa;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.CallMatcher;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.MethodExit;
import dev.pathwise.checker.Report;
import dev.pathwise.checker.Site;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.finding.Rule;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Types;
import dev.pathwise.model.EffectKind;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.MapTrait;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Traits;
import dev.pathwise.state.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts how often each explicit lock is held, and reports one that is left held, released too
 * often, or taken against itself.
 */
public final class LockBalanceChecker implements Checker {
  /**
   * What a path has done to a lock.
   *
   * @param count acquisitions less releases; negative if it releases what its caller holds
   * @param site the outermost acquisition, or the last attempt
   * @param released whether it has been released since then
   */
  private record Hold(int count, Site site, boolean released) {}

  /**
   * Witnessed when a path returns with the acquisition released; {@code failure} if it returns
   * false or null.
   */
  private record Balanced(Site site, boolean failure) {}

  private record EverBalanced(Site site) {}

  private record Taken(Value lock) {}

  private static final Grade FAR_DOWN =
      Grade.low("the callee that takes it may release it in a way that is not seen");
  private static final MapTrait<Value, Hold> HOLDS = Traits.map("lock counts");
  private static final CallMatcher TESTS = CallMatcher.modelled(EffectKind.TESTS_LOCK);

  @Override
  public List<Rule> rules() {
    return List.of(LockRules.LEAK, LockRules.UNLOCK_UNHELD, LockRules.DOUBLE_LOCK);
  }

  @Override
  public void register(Subscriptions on) {
    on.splitOnResult(LockCalls.TRIES.or(TESTS));
    on.cancelling(LockCalls.ACQUIRES, LockCalls.UNLOCKS);
    on.beforeCall(LockCalls.LOCKS, LockBalanceChecker::checkSelfDeadlock);
    on.afterCall(
        LockCalls.ACQUIRES,
        (call, context) -> attempt(call, LockCalls.succeeded(call, context), context));
    on.afterFailedCall(LockCalls.ACQUIRES, (call, context) -> attempt(call, false, context));
    on.afterCall(LockCalls.UNLOCKS, LockBalanceChecker::release);
    on.afterCall(TESTS, LockBalanceChecker::agreeWithTest);
    on.escape((lock, context) -> context.transition(context.state().remove(HOLDS, lock)));
    on.methodExit(
        (exit, context) ->
            context.state().get(HOLDS).forEach((lock, hold) -> leave(lock, hold, exit, context)));
  }

  private static int count(Value lock, CheckerContext context) {
    Hold hold = context.state().get(HOLDS, lock);
    return hold == null ? 0 : hold.count();
  }

  /**
   * The call's receiver; or, if that was read anew after unknown code ran, the held lock that was
   * read from the same field or getter.
   */
  private static Value lockOf(Call call, CheckerContext context) {
    Value lock = call.receiver();
    Object field = memberOf(lock);
    if (field == null || lock.isInput() || context.state().get(HOLDS, lock) != null) {
      return lock;
    }
    return Iterables.tryFind(
            context.state().get(HOLDS).keys(),
            held -> field.equals(memberOf(held)) && count(held, context) > 0 && isFixed(held))
        .or(lock);
  }

  /** The field or getter that gave the value. */
  private static @Nullable Object memberOf(Value value) {
    Content content = dynCast(value, Content.class);
    ElementRegion getter = content == null ? null : dynCast(content.region(), ElementRegion.class);
    return getter != null ? getter.aspect() : content == null ? null : content.region().field();
  }

  private static void attempt(Call call, boolean succeeded, CheckerContext context) {
    Value lock = lockOf(call, context);
    Hold hold = context.state().get(HOLDS, lock);
    int count = hold == null ? 0 : hold.count();
    if (count == 0) {
      context.note(
          lock,
          context.quote(lock, "the lock") + (succeeded ? " is acquired" : " is not acquired"));
      context.witness(new Taken(LockCalls.whole(lock)));
      context.transition(
          context.state().put(HOLDS, lock, new Hold(succeeded ? 1 : 0, context.site(), false)));
    } else if (succeeded && hold != null) {
      context.transition(
          count == -1
              ? context.state().remove(HOLDS, lock)
              : context
                  .state()
                  .put(HOLDS, lock, new Hold(count + 1, hold.site(), hold.released())));
    }
  }

  private static void release(Call call, CheckerContext context) {
    Value lock = lockOf(call, context);
    Hold hold = context.state().get(HOLDS, lock);
    String name = context.quote(lock, "the lock");
    boolean isProbing = context.isExpected("java/lang/IllegalMonitorStateException");
    if (hold != null && hold.count() == 0 && !isProbing) {
      gradeExtraRelease(lock, hold, context)
          .report(
              context,
              LockRules.UNLOCK_UNHELD,
              name + " is released " + (hold.released() ? "twice" : "although it was not acquired"))
          .about(lock);
      context.sink();
      return;
    }
    if (hold == null && !isProbing && !context.isEscaped(lock)) {
      Guesses guesses = context.guesses();
      Grade grade =
          (guesses.exceptions() == 0 && guesses.hidden() > 0)
                  || (context.isReplayed() && guesses.isLoose())
              ? Grade.low("the tests around the acquisition and the release may agree")
              : grade(guesses, context, "the method takes it on other paths");
      Report report =
          grade
              .report(
                  context,
                  LockRules.UNLOCK_UNHELD,
                  name + " is released on a path that has not acquired it")
              .about(lock);
      if (!isa(lock, Allocation.class)) {
        report.onlyIf(new Taken(LockCalls.whole(lock)));
      }
    }
    context.note(lock, name + " is released");
    context.transition(
        context
            .state()
            .put(
                HOLDS,
                lock,
                new Hold(
                    count(lock, context) - 1, hold == null ? context.site() : hold.site(), true)));
  }

  /** Grades the release of a lock that the path failed to take, or has released already. */
  private static Grade gradeExtraRelease(Value lock, Hold hold, CheckerContext context) {
    Guesses since = context.guessesSince(lock);
    boolean releasedByHelper = context.isReplayed();
    boolean takenByHelper = hold.site().inside() != null;
    if (since.stateful() > 0
        || (releasedByHelper && takenByHelper)
        || ((releasedByHelper || takenByHelper) && context.guesses().isLoose())) {
      return Grade.low("the object's state, or a helper, may allow for that");
    }
    return grade(
        since,
        context,
        hold.released()
            ? "this path has released it already"
            : "the attempt to take it failed on this path");
  }

  /** A helper returns holding a lock on purpose; a callee of a callee seldom does. */
  private static boolean isTakenFarDown(Hold hold) {
    Trace inside = hold.site().inside();
    return inside != null && inside.depth() > 0;
  }

  private static Grade grade(Guesses guesses, CheckerContext context, String evidence) {
    Grade doubtful = Grade.ifDoubtful(guesses);
    return doubtful != null ? doubtful : Grade.certain(context, guesses, evidence);
  }

  /** Ends the paths on which {@code isHeldByCurrentThread()} and its like contradict the count. */
  private static void agreeWithTest(Call call, CheckerContext context) {
    Value result = call.result();
    context
        .state()
        .get(HOLDS)
        .forEach(
            (lock, hold) -> {
              boolean concerns =
                  lock.equals(call.receiver())
                      || (LockCalls.whole(lock).equals(call.receiver())
                          && LockCalls.isRead(lock) == call.method().name().contains("Read")
                          && call.method()
                              .name()
                              .contains(LockCalls.isRead(lock) ? "Read" : "Write"));
              if (concerns
                  && result != null
                  && hold.count() >= 0
                  && context.isNull(result) == hold.count() > 0) {
                context.sink();
              }
            });
    if (result != null
        && !context.isNull(result)
        && context.state().get(HOLDS, call.receiver()) == null) {
      context.transition(
          context.state().put(HOLDS, call.receiver(), new Hold(-1, context.site(), false)));
    }
  }

  private static void checkSelfDeadlock(Call call, CheckerContext context) {
    Value wanted = call.receiver();
    boolean reentrant = !call.model().has(EffectKind.NON_REENTRANT);
    if (reentrant && (!LockCalls.isWrite(wanted) || count(wanted, context) != 0)) {
      return;
    }
    context
        .state()
        .get(HOLDS)
        .forEach(
            (held, hold) -> {
              boolean blocks =
                  reentrant
                      ? LockCalls.isRead(held)
                          && LockCalls.whole(held).equals(LockCalls.whole(wanted))
                      : held.equals(wanted);
              if (blocks && hold.count() > 0) {
                String name = context.quote(LockCalls.whole(wanted), "the lock");
                (isTakenFarDown(hold)
                        ? FAR_DOWN
                        : grade(context.guessesSince(held), context, "this path holds it"))
                    .report(
                        context,
                        LockRules.DOUBLE_LOCK,
                        reentrant
                            ? name + " is locked for writing while this thread holds it for reading"
                            : name + " is not re-entrant, and this thread already holds it")
                    .about(held);
              }
            });
  }

  private static void leave(Value lock, Hold hold, MethodExit exit, CheckerContext context) {
    Value result = exit.result();
    boolean failure = result != null && context.isNull(result);
    if (hold.count() == 0 && hold.released() && exit.thrown() == null) {
      context.witness(new Balanced(hold.site(), failure));
      context.witness(new EverBalanced(hold.site()));
    } else if (hold.count() > 0) {
      String name = context.quote(lock, "the lock");
      String how =
          exit.thrown() == null
              ? "the method returns"
              : "`" + Types.simpleName(exit.thrown()) + "` is thrown";
      Guesses since = context.guessesSince(hold.site());
      boolean unprotected =
          exit.thrown() != null
              && since.speculations() == 1
              && since.exceptions() == 1
              && since.doubts() == 0
              && isa(context.instruction(), Invoke.class);
      Grade grade =
          unprotected
              ? Grade.medium("it is held across a call into unknown code with no `finally`")
              : grade(since, context, "other paths release it");

      // One of many locks is often released by a second loop, or by whoever it is registered with.
      if (!isFixed(LockCalls.whole(lock))
          && (context.guesses().weight() > 2 || context.guesses().approximations() > 0)) {
        grade = Grade.low("the lock may be released under another name");
      }
      if (isTakenFarDown(hold)) {
        grade = FAR_DOWN;
      }
      // A helper that locks only in some state has a twin that unlocks in the same one.
      if (hold.site().inside() != null
          && context.guesses().stateful() > since.stateful()
          && (since.exceptions() == 0 || since.branches() > 0)) {
        grade = Grade.low("the tests around the acquisition and the release may agree");
      }
      Report report =
          grade
              .report(context, LockRules.LEAK, name + " is still held when " + how)
              .about(lock)
              .at(hold.site(), how + " with " + name + " held");
      if (exit.thrown() != null && hold.site().instruction() == context.instruction().id()) {
        report.named("").inCallee();
      }
      // A helper that returns success with the lock, and failure without it, does so on purpose.
      boolean success = result != null && !context.range(result).contains(0);
      if (!hold.released() || exit.thrown() != null) {
        report.onlyIf(success ? new Balanced(hold.site(), false) : new EverBalanced(hold.site()));
      }
    }
  }

  /**
   * Whether the lock is an argument, or is reached from one or from a static field by fields and
   * getters without keys.
   */
  private static boolean isFixed(Value lock) {
    Content content = dynCast(lock, Content.class);
    if (content == null) {
      return isa(lock, Parameter.class) || isa(lock, Allocation.class);
    }
    Value base = content.region().base();
    ElementRegion element = dynCast(content.region(), ElementRegion.class);
    return (element == null || element.key() == null) && (base == null || isFixed(base));
  }
}
