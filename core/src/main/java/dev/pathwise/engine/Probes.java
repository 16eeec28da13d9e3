package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Cast;
import dev.pathwise.checker.Dereference;
import dev.pathwise.checker.Division;
import dev.pathwise.checker.Event;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.Indexing;
import dev.pathwise.engine.Summary.Fact;
import dev.pathwise.engine.Summary.Probe;
import dev.pathwise.ir.Instruction;
import dev.pathwise.model.Effect;
import dev.pathwise.model.EffectKind;
import dev.pathwise.model.Model;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Trace;
import dev.pathwise.state.TypeValue;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the events that only a caller can judge, each with the surest paths to it, and replays
 * those of callees.
 */
final class Probes {
  /** Paths kept to one event; two cover both sides of a flag. */
  private static final int PATHS = 2;

  private record Pending(
      Event event,
      ProgramState state,
      Guesses guesses,
      @Nullable Trace trace,
      Instruction instruction,
      boolean handled) {}

  private final Analysis analysis;

  private final Map<Object, List<Pending>> kept = new LinkedHashMap<>();

  private final IdentityHashMap<Object, Integer> counts = new IdentityHashMap<>(4);

  Probes(Analysis analysis) {
    this.analysis = analysis;
  }

  /**
   * Keeps the event for the callers if it is about their values; {@code budget} names the share
   * that it counts against.
   */
  void keep(PathState path, Event event, Object budget, Checkers.@Nullable Replay replay) {
    if ((replay != null && replay.quiet())
        || !wants(path, event, replay == null ? 0 : replay.trace().depth())
        || (!(event instanceof Call) && analysis.exceptions.isExpected(Faults.exception(event)))) {
      return;
    }
    Object key = key(event);
    List<Pending> paths = kept.get(key);
    if (paths == null) {
      Object share =
          event instanceof Dereference dereference && dereference.value() instanceof Parameter
              ? Parameter.class
              : budget;
      if (counts.merge(share, 1, Integer::sum) > Budgets.PROBES) {
        analysis.limits.add(Limit.TRIMMED);
        return;
      }
      paths = new ArrayList<>(PATHS);
      kept.put(key, paths);
    }
    Trace trace = replay == null ? null : replay.trace();
    boolean handled =
        (!(event instanceof Call) && analysis.exceptions.isHandled(Faults.exception(event)))
            || (replay != null && replay.handled());
    paths.add(
        new Pending(event, path.state(), path.guesses(), trace, analysis.instruction, handled));
    paths.sort(Comparator.comparingInt(pending -> pending.guesses().weight()));
    if (paths.size() > PATHS || paths.get(0).guesses().weight() == 0) {
      paths.subList(paths.get(0).guesses().weight() == 0 ? 1 : PATHS, paths.size()).clear();
    }
  }

  private static Object key(Event event) {
    if (event instanceof Dereference dereference) {
      return dereference.value();
    }
    if (event instanceof Call call) {
      return call.model().has(EffectKind.NEEDS_OPEN)
              && !call.model().has(EffectKind.SINK)
              && !call.model().has(EffectKind.WRITES)
          ? List.of(call.receiver(), Call.class.getName())
          : call;
    }
    return List.of(event.operands(), event instanceof Cast cast ? cast.type() : "");
  }

  boolean wants(PathState path, Event event, int depth) {
    Guesses guesses = path.guesses();
    if (guesses.doubts() > 0) {
      return false;
    }
    if (isRemote(event, guesses) || !concernsCallers(path.state(), event, depth)) {
      if (event instanceof Division division && division.divisor().isInput()) {
        analysis.exits.hidesCheck();
      }
      if (!(event instanceof Call) && isOpenToCallers(path.state(), event)) {
        analysis.limits.add(Limit.TRIMMED);
      }
      return false;
    }
    List<Pending> paths = kept.get(key(event));
    if (paths == null) {
      return true;
    }
    int worst = paths.get(paths.size() - 1).guesses().weight();
    return paths.size() < PATHS ? worst > 0 : guesses.weight() < worst;
  }

  /** Whether a caller could know more of the event than this method does. */
  private boolean isOpenToCallers(ProgramState state, Event event) {
    return !analysis.limits.contains(Limit.TRIMMED)
        && Iterables.any(event.operands(), Value::isInput)
        && analysis.faults.survive(state, event) != null;
  }

  private boolean concernsCallers(ProgramState state, Call call, int depth) {
    Model model = call.model();
    if (call.method().equals(Call.MONITOR_ENTER) || model.has(EffectKind.LOCKS)) {
      Value lock = call.receiver();
      return depth < Budgets.LOCK_PROBE_DEPTH
          && (lock instanceof TypeValue
              || (lock.isInput() && lock.depth() <= Budgets.SUMMARY_DEPTH));
    }
    if (model.has(EffectKind.NEEDS_OPEN) && isNear(call.receiver(), depth + 1)) {
      return true;
    }
    if (!model.has(EffectKind.NEEDS_OPEN)
        && !model.has(EffectKind.SINK)
        && !model.has(EffectKind.WRITES)) {
      return Iterables.any(call.operands(), operand -> comesFromCallers(state, operand, depth));
    }
    for (Effect effect :
        Iterables.concat(model.all(EffectKind.SINK), model.all(EffectKind.WRITES))) {
      for (int slot : effect.slots()) {
        if (analysis.derivations.isWanted()
            && (comesFromCallers(state, call.at(slot), depth)
                || (effect.kind() == EffectKind.WRITES
                    && call.receiver() instanceof Parameter
                    && !state.traits().isEmpty()))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isNear(Value value, int depth) {
    return value instanceof Parameter
        || (value.isInput() && value.depth() <= 2 && depth < Budgets.FIELD_PROBE_DEPTH);
  }

  private boolean comesFromCallers(ProgramState state, @Nullable Value value, int depth) {
    return value != null
        && (isNear(value, depth)
            || (analysis.derivations.isWanted()
                && Iterables.any(
                    analysis.derivations.ingredients(state, value),
                    part ->
                        isNear(part.symbol(), depth)
                            || (part.symbol() instanceof Content content
                                && isArgumentPart(content)))));
  }

  /** Whether the value was read out of an argument other than the receiver. */
  private boolean isArgumentPart(Content content) {
    return content.region().base() instanceof Parameter parameter
        && (parameter.index() > 0 || analysis.method.isStatic());
  }

  private boolean concernsCallers(ProgramState state, Event event, int depth) {
    if (event instanceof Call call) {
      return concernsCallers(state, call, depth);
    }
    if (analysis.exceptions.isCaught(Faults.exception(event))) {
      return false;
    }
    Value subject = event.operands().get(0);
    Operation unboxed = Operation.matching(subject, Operation.Op.UNBOX);
    Value root = unboxed == null ? subject : unboxed.left();
    boolean near = root instanceof Parameter || depth < Budgets.FIELD_PROBE_DEPTH;
    if (event instanceof Indexing indexing) {
      Value limit = indexing.limit();
      return depth < Budgets.FIELD_PROBE_DEPTH
          && (isPlain(subject) || (subject.isConstant() && limit.isInput()))
          && limit.depth() <= 2;
    }
    // Divisions are rare enough to be worth following through any arithmetic.
    boolean known =
        (event instanceof Division && root instanceof Operation)
            ? root.isInput() && root.depth() <= Budgets.SUMMARY_DEPTH
            : isPlain(root);
    return event instanceof Cast
        ? subject instanceof Parameter || (depth == 0 && isPlain(subject))
        : near && known && !isPlainlyZero(state, subject);
  }

  /** Whether the method's own tests make the value null or zero, so that it reports the fault. */
  private boolean isPlainlyZero(ProgramState state, Value value) {
    if (!analysis.solver.range(state, value).is(0)) {
      return false;
    }
    Constraint constraint = value instanceof Symbol symbol ? state.constraints().get(symbol) : null;
    return constraint != null && constraint.basis() != Basis.IMPLIED;
  }

  /**
   * Whether the value is a parameter, a field or a fixed element close to one, or arithmetic on
   * those.
   */
  private static boolean isPlain(Value value) {
    if (!value.isInput() || value.depth() > 2) {
      return false;
    }
    return !(value instanceof Content content && content.region() instanceof ElementRegion element)
        || element.aspect().equals(ElementRegion.SIZE)
        || (element.aspect().equals(ElementRegion.ELEMENT)
            && requireNonNull(element.key()).isConstant());
  }

  /** The probes of this method's summary. */
  List<Probe> summarise() {
    List<Probe> probes = new ArrayList<>();
    for (List<Pending> paths : kept.values()) {
      for (Pending pending : paths) {
        ProgramState state = pending.state();
        List<Fact> guard = new ArrayList<>();
        int[] unstated = {0};
        state
            .constraints()
            .forEach(
                (symbol, constraint) -> {
                  if (symbol.isInput() && constraint.basis() != Basis.IMPLIED) {
                    if (symbol.depth() <= Budgets.SUMMARY_DEPTH
                        && guard.size() < Budgets.PROBE_GUARD) {
                      guard.add(Exits.fact(symbol, constraint));
                    } else {
                      unstated[0]++;
                    }
                  }
                });
        Guesses all = pending.guesses();
        int hidden = all.hidden() + unstated[0];
        boolean isCall = pending.event() instanceof Call;
        probes.add(
            new Probe(
                pending.event(),
                List.copyOf(guard),
                isCall ? state.get(CallLog.CALLS).reversed() : List.of(),
                isCall
                    ? analysis.derivations.mixtures(state, pending.event().operands())
                    : List.of(),
                pending.trace() != null
                    ? pending.trace()
                    : analysis.narrator.describe(pending.event(), state, pending.instruction()),
                Guesses.NONE
                    .plusBranches(hidden)
                    .plusHidden(hidden)
                    .plusDoubts(all.doubts())
                    .plusSkippedLoops(all.skippedLoops())
                    .plusExceptions(all.exceptions())
                    .plusSpeculations(all.speculations())
                    .plusApproximations(all.approximations() + unstated[0]),
                pending.handled()));
      }
    }
    return List.copyOf(probes);
  }

  /**
   * Whether so much stands in the way of the event that no caller could make a sure finding of it.
   */
  private static boolean isRemote(Event event, Guesses guesses) {
    boolean isWanted =
        event instanceof Call
            || (event instanceof Cast cast && cast.value() instanceof Parameter)
            || (event instanceof Dereference use && use.value() instanceof Parameter);
    return guesses.hidden()
            > (event instanceof Call
                ? Budgets.PROBE_HIDDEN + 1
                : isWanted ? Budgets.PROBE_HIDDEN : 0)
        || guesses.stateful() > (isWanted ? Budgets.PROBE_GUARD / 2 : 1);
  }
}
