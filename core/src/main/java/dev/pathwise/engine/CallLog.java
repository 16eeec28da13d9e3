package dev.pathwise.engine;

import com.google.common.collect.Iterables;
import dev.pathwise.adt.PersistentList;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.CallMatcher;
import dev.pathwise.checker.Guesses;
import dev.pathwise.engine.Summary.LoggedCall;
import dev.pathwise.engine.Summary.Phase;
import dev.pathwise.model.EffectKind;
import dev.pathwise.program.Answer;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.ListTrait;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Reachability;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Traits;
import dev.pathwise.state.TypeValue;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells checkers of the calls that they watch, and keeps in the state those that the method's
 * callers must hear of too.
 */
final class CallLog {
  static final ListTrait<LoggedCall> CALLS = Traits.list("calls for the caller");

  private final Analysis analysis;

  CallLog(Analysis analysis) {
    this.analysis = analysis;
  }

  /** False if a checker ends the path. */
  boolean tell(
      PathState path, Callee callee, Call call, Phase phase, Checkers.@Nullable Replay replay) {
    Watchers watchers = callee.watchers(analysis.view.registry());
    List<Registry.Listener<Call>> listeners = watchers.at(phase);
    if (listeners == null) {
      return true;
    }
    if (phase == Phase.BEFORE) {
      analysis.probes.keep(path, call, listeners.get(0), replay);
    } else {
      log(
          path,
          watchers,
          call.model().has(EffectKind.CLOSES) ? call.map(value -> unwrap(path, value)) : call,
          phase,
          replay);
    }
    return analysis.checkers.tell(listeners, call, path, replay);
  }

  /** The stream that a caller gave, if {@code value} is this method's own wrapper around it. */
  private Value unwrap(PathState path, Value value) {
    Value inner = value;
    boolean isShielded = false;
    for (Value next = value;
        next != null;
        next = next.isInput() ? null : analysis.heap.wrapped(path.state(), next)) {
      isShielded |= !next.equals(inner) && analysis.view.overridesClose(inner.sort().type());
      inner = next;
    }
    if (isShielded && inner.isInput()) {
      analysis.forgetting.expose(path, inner);
      return value;
    }
    return inner.isInput() ? inner : value;
  }

  private void log(
      PathState path, Watchers watchers, Call call, Phase phase, Checkers.@Nullable Replay replay) {
    PersistentList<LoggedCall> log = path.state().get(CALLS);
    for (CallMatcher opening : watchers.cancels()) {
      for (LoggedCall earlier : log) {
        if (earlier.phase() == Phase.RETURNED
            && earlier.call().receiver().equals(call.receiver())
            && !(earlier.call().result() instanceof IntValue result && result.value() == 0)
            && callee(earlier.call()).matches(opening)) {
          path.moveTo(path.state().set(CALLS, log.remove(earlier)));
          return;
        }
      }
    }
    if (log.size() >= Budgets.LOGGED_CALLS) {
      call.operands().forEach(operand -> analysis.forgetting.expose(path, operand));
      return;
    }
    Value subject =
        phase == Phase.PRODUCED
            ? call.product()
            : call.operands().isEmpty() ? null : call.receiver();
    if (subject instanceof Symbol symbol) {
      symbol.track();
    }
    Trace trace =
        replay == null ? analysis.trace(describe(call), call.display(), null) : replay.trace();
    // The arguments that made a product are no business of the callers, and would keep equal paths
    // apart.
    Call kept =
        phase == Phase.PRODUCED
                && subject != null
                && !subject.isInput()
                && !call.model().has(EffectKind.OWNED_BY)
                && !call.model().has(EffectKind.SOURCE)
            ? call.map(
                value ->
                    value.equals(subject) || value.isConstant()
                        ? value
                        : analysis.values.conjure(ValueFactory.name(0, 2), Sort.OBJECT))
            : call;
    LoggedCall entry = new LoggedCall(kept, phase, trace);
    if (phase != Phase.PRODUCED || !log.contains(entry)) {
      path.moveTo(path.state().push(CALLS, entry));
    }
  }

  /** The template of the step that makes the call. */
  static String describe(Call call) {
    return call.method().equals(Call.MONITOR_ENTER)
        ? "the monitor is entered"
        : call.method().equals(Call.MONITOR_EXIT) ? "the monitor is left" : "`%s` is called";
  }

  Callee callee(Call call) {
    return analysis.view.callee(call.method(), call.dispatch());
  }

  /** Tells the checkers of a callee's calls; {@code quietly} only for what they do to the state. */
  boolean replay(
      PathState path, List<LoggedCall> calls, Binding binding, String calleeName, boolean quietly) {
    for (LoggedCall logged : calls) {
      Call call = logged.call().map(binding::value);
      Checkers.Replay replay =
          new Checkers.Replay(
              analysis.trace("`%s` is called", calleeName, logged.trace()),
              Guesses.NONE,
              quietly,
              false);
      if (!tell(path, callee(call), call, logged.phase(), replay)) {
        return false;
      }
    }
    return true;
  }

  /** Forgets the calls on values that nobody can reach any more. */
  void reap(PathState path, Reachability reachable) {
    for (LoggedCall logged : path.state().get(CALLS)) {
      Call call = logged.call();
      boolean visible =
          logged.phase() == Phase.PRODUCED
              ? reachable.isHeld(call.product())
                  || Iterables.any(
                      call.model().all(EffectKind.SOURCE),
                      source -> reachable.isHeld(call.at(source.slot(0))))
              : call.operands().isEmpty()
                  || Iterables.any(
                      call.operands(),
                      operand ->
                          (operand instanceof Symbol || operand instanceof TypeValue)
                              && operand.sort().isReference()
                              && reachable.isLive(operand));
      if (!visible) {
        path.moveTo(path.state().remove(CALLS, logged));
      }
    }
  }

  /** The results of logged calls, whose constraints the callers' checkers may ask about. */
  List<Value> values(ProgramState state) {
    PersistentList<LoggedCall> log = state.get(CALLS);
    if (log.isEmpty()) {
      return List.of();
    }
    List<Value> results = new ArrayList<>();
    for (LoggedCall logged : log) {
      if (logged.phase() != Phase.PRODUCED && logged.call().result() != null) {
        results.add(logged.call().result());
      }
    }
    return results;
  }

  /** The resources that the path has opened. */
  List<Value> opened(ProgramState state) {
    List<Value> opened = new ArrayList<>(0);
    for (LoggedCall logged : state.get(CALLS)) {
      Value product = logged.call().product();
      if (logged.phase() == Phase.PRODUCED
          && product != null
          && logged.call().model().has(EffectKind.OPENS)) {
        opened.add(product);
      }
    }
    return opened;
  }

  boolean produces(ProgramState state, Value value) {
    return Iterables.any(
        state.get(CALLS),
        logged ->
            logged.phase() == Phase.PRODUCED
                && !logged.call().model().has(EffectKind.OPENS)
                && value.equals(logged.call().product()));
  }

  /**
   * Leaves {@code into} the calls that both paths made. The objects of the others are given up as
   * escaped, since the callers cannot be told their fate.
   */
  void keepShared(PathState into, PathState other) {
    PersistentList<LoggedCall> mine = into.state().get(CALLS);
    PersistentList<LoggedCall> theirs = other.state().get(CALLS);
    if (mine.equals(theirs)) {
      return;
    }
    for (LoggedCall logged : Iterables.concat(mine, theirs)) {
      if (logged.phase() == Phase.PRODUCED && !logged.call().model().has(EffectKind.OPENS)) {
        // What only one path produced, the other never sees.
        into.moveTo(
            into.state().get(CALLS).size() >= Budgets.JOINED_PRODUCTS || mine.contains(logged)
                ? into.state()
                : into.state().push(CALLS, logged));
      } else if (!mine.contains(logged) || !theirs.contains(logged)) {
        into.moveTo(into.state().remove(CALLS, logged));
        logged.call().operands().forEach(operand -> analysis.forgetting.expose(into, operand));
      }
    }
  }

  /**
   * Drops the calls that are too far from the method's arguments and result to concern its callers.
   * Locks stay, as their callers must balance them.
   */
  void trim(PathState path, boolean throwing) {
    for (LoggedCall logged : path.state().get(CALLS)) {
      Call call = logged.call();
      Value subject =
          logged.phase() == Phase.PRODUCED
              ? call.product()
              : call.operands().isEmpty() ? null : call.receiver();
      boolean isLocking =
          call.model().has(EffectKind.LOCKS)
              || call.model().has(EffectKind.TRY_LOCKS)
              || call.model().has(EffectKind.UNLOCKS);
      boolean isStored =
          logged.phase() == Phase.PRODUCED
              ? path.state()
                  .store()
                  .anyMatch((region, value) -> region.isInput() && value.equals(subject))
              : subject instanceof Content;
      // A resource that an object keeps is that object's to close.
      boolean isOwned =
          logged.phase() == Phase.PRODUCED
              && call.model().has(EffectKind.OPENS)
              && !(isStored
                  ? !throwing && makesCloseable(logged)
                  : isHandedOut(path.state(), subject));
      if (subject != null
          && !isLocking
          && (isOwned
              || (isStored
                  && (subject.depth() > 2
                      || logged.trace().depth() >= Budgets.FIELD_PROBE_DEPTH)))) {
        path.moveTo(path.state().remove(CALLS, logged));
        analysis.forgetting.expose(path, subject);
      }
    }
  }

  /**
   * Whether the method's result is the resource, or wraps it or belongs to it, and nothing else has
   * it.
   */
  private boolean isHandedOut(ProgramState state, @Nullable Value resource) {
    for (Value at = state.local(0); at != null && !state.exposure(at).escaped(); ) {
      Value held = at;
      if (state
          .store()
          .anyMatch((region, value) -> value.equals(held) && !Trimming.isLink(region))) {
        return false;
      }
      if (at.equals(resource)) {
        return true;
      }
      Value wrapped = analysis.heap.wrapped(state, at);
      at =
          wrapped != null
              ? wrapped
              : state.store().get(analysis.values.element(at, ElementRegion.OWNER, null));
    }
    return false;
  }

  /** Whether this is the constructor of something to be closed, opening the resource itself. */
  private boolean makesCloseable(LoggedCall opening) {
    return analysis.method.isConstructor()
        && opening.trace().depth() == 0
        && analysis.view.isSubtype(analysis.method.owner().name(), "java/lang/AutoCloseable")
            == Answer.YES;
  }

  /** Whether the path holds an explicit lock that it took itself. */
  boolean holdsLock(ProgramState state) {
    return !state.traits().isEmpty()
        && Iterables.any(
            state.get(CALLS),
            logged ->
                logged.phase() == Phase.RETURNED && logged.call().model().has(EffectKind.LOCKS));
  }
}
