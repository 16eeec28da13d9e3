package dev.pathwise.checkers.locks;

import dev.pathwise.adt.PersistentList;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.CallMatcher;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Rule;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.ListTrait;
import dev.pathwise.state.Traits;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each path's stack of locks, records which lock is taken under which, and looks for cycles
 * at the end of the program.
 */
public final class LockOrderChecker implements Checker {
  /**
   * A lock on the stack.
   *
   * @param name null for one that other methods cannot name
   * @param byHelper whether another object's method returned holding it, so that its name stands
   *     for the locks of all such objects
   */
  private record Held(Value lock, @Nullable LockName name, boolean byCallee, boolean byHelper) {}

  private static final ListTrait<Held> HELD = Traits.list("held locks");

  @Override
  public List<Rule> rules() {
    return List.of(LockRules.ORDER, LockRules.UNLOCK_ORDER);
  }

  @Override
  public void register(Subscriptions on) {
    CallMatcher acquires = LockCalls.ACQUIRES.or(CallMatcher.MONITOR_ENTER);
    CallMatcher releases = LockCalls.UNLOCKS.or(CallMatcher.MONITOR_EXIT);
    on.splitOnResult(LockCalls.TRIES);
    on.cancelling(acquires, releases);
    // A tryLock gives up rather than waits, so it closes no cycle.
    on.beforeCall(LockCalls.LOCKS.or(CallMatcher.MONITOR_ENTER), LockOrderChecker::waitFor);
    on.afterCall(acquires, LockOrderChecker::acquire);
    on.afterCall(releases, LockOrderChecker::release);
    on.endOfProgram(Deadlocks::report);
  }

  private static void acquire(Call call, CheckerContext context) {
    if (LockCalls.succeeded(call, context)) {
      LockName name = LockName.of(call.receiver(), context);
      context.transition(
          context
              .state()
              .push(
                  HELD,
                  new Held(
                      call.receiver(),
                      name,
                      context.isReplayed(),
                      context.isReplayed()
                          && call.receiver().depth() > 1
                          && !call.method().equals(Call.MONITOR_ENTER))));
      if (call.method().equals(Call.MONITOR_ENTER)) {
        context.note(
            call.receiver(),
            (name == null ? "a monitor" : "`" + name.display() + "`") + " is locked");
      }
    }
  }

  private static void release(Call call, CheckerContext context) {
    PersistentList<Held> stack = context.state().get(HELD);
    for (Held held : stack) {
      if (held.lock().equals(call.receiver())) {
        Value top = stack.head().lock();
        if (!top.equals(held.lock()) && !call.method().equals(Call.MONITOR_EXIT)) {
          context
              .report(
                  LockRules.UNLOCK_ORDER,
                  Confidence.MEDIUM,
                  "both are held on this path",
                  context.quote(held.lock(), "a lock")
                      + " is released before "
                      + context.quote(top, "a lock")
                      + ", which was taken after it")
              .about(held.lock())
              .about(top);
        }
        context.transition(context.state().remove(HELD, held));
        return;
      }
    }
  }

  private static void waitFor(Call call, CheckerContext context) {
    PersistentList<Held> stack = context.state().get(HELD);
    Value lock = call.receiver();
    LockName wanted = stack.isEmpty() ? null : LockName.of(lock, context);
    if (wanted == null || Grade.ifDoubtful(context.guesses()) != null) {
      return;
    }
    List<LockName> held = new ArrayList<>();
    for (Held each : stack) {
      if (LockCalls.whole(each.lock()).equals(LockCalls.whole(lock))
          || (each.name() != null && each.name().key().equals(wanted.key()))) {
        LockName top = stack.head().name();
        if (top != null && !top.key().equals(wanted.key())) {
          context.record(List.of(top, wanted), () -> new Reentry(top.key(), wanted.key()));
        }
        return;
      }
      if (each.name() != null) {
        held.add(each.name());
      }
    }
    MethodInfo method = context.method();
    // The callers of an internal method record its edges again, with the gates that they hold.
    if (!method.isPublic()
        && !method.isSynthetic()
        && (context.program().isCalled(method)
            || (method.isProtected() && context.program().overrides(method)))) {
      return;
    }
    for (Held outer : stack) {
      LockName name = outer.name();
      if (name != null) {
        String ending =
            "`" + wanted.display() + "` is wanted while `" + name.display() + "` is held";
        context.record(
            List.of(name, wanted, held),
            () ->
                new LockEdge(
                    name,
                    wanted,
                    List.copyOf(held),
                    context.site().place(),
                    context.guessesInCallee().branches()
                        + (outer.byHelper() ? Deadlocks.MAX_GUESSES + 1 : 0),
                    outer.byCallee() || !isCalledFromWithin(method, context),
                    context.steps(List.of(outer.lock()), ending)));
      }
    }
  }

  /**
   * A class hidden inside another is called by the code that it is handed to, unless it is a task.
   */
  private static boolean isCalledFromWithin(MethodInfo method, CheckerContext context) {
    return context.program().isCalled(method)
        || (!method.owner().isPublic()
            && method.owner().name().contains("$")
            && !method.ref().name().equals("run")
            && !method.ref().name().equals("call"));
  }
}
