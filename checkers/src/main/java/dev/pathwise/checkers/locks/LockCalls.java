package dev.pathwise.checkers.locks;

import static dev.pathwise.ir.Casting.dynCast;

import dev.pathwise.checker.Call;
import dev.pathwise.checker.CallMatcher;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.model.EffectKind;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Value;

/** The calls that take and release {@code java.util.concurrent} locks. */
final class LockCalls {
  static final CallMatcher LOCKS = CallMatcher.modelled(EffectKind.LOCKS);
  static final CallMatcher TRIES = CallMatcher.modelled(EffectKind.TRY_LOCKS);
  static final CallMatcher ACQUIRES = LOCKS.or(TRIES);
  static final CallMatcher UNLOCKS = CallMatcher.modelled(EffectKind.UNLOCKS);

  private LockCalls() {}

  /** Whether an acquiring call that has returned got the lock. */
  static boolean succeeded(Call call, CheckerContext context) {
    Value result = call.result();
    return !call.model().has(EffectKind.TRY_LOCKS) || result == null || !context.isNull(result);
  }

  /** The read-write lock that {@code lock} is a view of; otherwise {@code lock}. */
  static Value whole(Value lock) {
    Operation view = dynCast(lock, Operation.class);
    return view != null
            && (view.op() == Operation.Op.READ_VIEW || view.op() == Operation.Op.WRITE_VIEW)
        ? view.left()
        : lock;
  }

  static boolean isRead(Value lock) {
    return Operation.matching(lock, Operation.Op.READ_VIEW) != null;
  }

  static boolean isWrite(Value lock) {
    return Operation.matching(lock, Operation.Op.WRITE_VIEW) != null;
  }
}
