package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.MethodExit;
import dev.pathwise.engine.Summary.Case;
import dev.pathwise.engine.Summary.Fact;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Content;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Reachability;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Collects the paths that leave the method, and turns them into its summary. */
final class Exits {
  private final Analysis analysis;

  private List<PathState> returns = new ArrayList<>();

  private final Map<String, List<PathState>> throwing = new LinkedHashMap<>();

  private final Map<String, Integer> throwCounts = new HashMap<>();

  /** Paths that end in a sure fault, which the callers' handlers get. */
  private final List<PathState> faulted = new ArrayList<>(0);

  /**
   * Whether some path throws of its own accord, so that getting past the call says something of the
   * inputs.
   */
  private boolean threw;

  /** Whether the inputs alone can keep the method from returning, or it has a sure fault. */
  private boolean rejects;

  Exits(Analysis analysis) {
    this.analysis = analysis;
  }

  /** Whether the summary has room for another path that throws this class. */
  boolean wants(String type) {
    return throwCounts.getOrDefault(type, 0) < Budgets.THROWS_PER_TYPE
        && (throwCounts.size() < Budgets.THROWN_TYPES || throwCounts.containsKey(type));
  }

  void returned(PathState path, @Nullable Value result) {
    Value returned = result == null ? null : asEvidence(path, result);
    if (!leave(path, returned, new MethodExit(result, null))) {
      return;
    }
    path.log(Trail.Entry.EXIT, analysis.instruction, null, null);
    analysis.trimming.forSummary(path, false);
    returns.add(path);
    if (returns.size() > Budgets.WAITING_STATES) {
      returns = reduce(returns, Budgets.CASES_BEFORE_JOIN, Budgets.CASES);
    }
  }

  /** A result that the method itself found to be null is a null that it knowingly returns. */
  private Value asEvidence(PathState path, Value result) {
    if (!(result instanceof Symbol)
        || result.isInput()
        || !result.sort().isReference()
        || !analysis.solver.range(path.state(), result).is(0)) {
      return result;
    }
    Trail test = path.trail().find(Trail.Entry.BRANCH, result);
    if (test == null) {
      return result;
    }
    Value nothing = analysis.values.nullValue(ValueFactory.name(-2, result.id()));
    analysis.values.explain(
        nothing, Origin.of(Origin.Cause.TEST, "", analysis.narrator.trace(test)));
    return nothing;
  }

  void thrown(PathState path, Value exception) {
    String type = exception.sort().type();
    boolean byArguments = restsOnArguments(path);
    // An unchecked exception on hidden state is there for what should never happen; callers take it
    // as they do one from unknown code.
    boolean remote =
        path.guesses().speculations() > 0
            || type.equals(Exceptions.THROWABLE)
            || ((!byArguments || path.guesses().exceptions() > 0)
                && analysis.exceptions.isUnchecked(type));
    threw |= path.guesses().exceptions() == 0;
    rejects |=
        path.guesses().exceptions() + path.guesses().hidden() == 0
            || analysis.exceptions.handlesFault();
    if ((remote || !wants(type)) && path.state().traits().isEmpty()) {
      return;
    }
    if (!leave(path, exception, new MethodExit(null, type)) || remote) {
      return;
    }
    List<PathState> paths = throwing.getOrDefault(type, List.of());
    if (!wants(type)
        && (paths.isEmpty()
            || paths.size() >= 2
            || Iterables.any(
                paths, other -> other.state().traits().equals(path.state().traits())))) {
      return;
    }
    // Where arguments do not decide it, one path to the exception is as good as another.
    throwCounts.merge(type, byArguments ? 1 : Budgets.THROWS_PER_TYPE, Integer::sum);
    analysis.trimming.forSummary(path, true);
    throwing.computeIfAbsent(type, unused -> new ArrayList<>()).add(path);
  }

  /** Lets the checkers see the exit, then leaves in the state only what callers can use. */
  private boolean leave(PathState path, @Nullable Value outcome, MethodExit exit) {
    if (!analysis.calls.ownMonitor(path, Call.MONITOR_EXIT)) {
      return false;
    }
    ProgramState inside = path.state();
    path.moveTo(
        inside
            .withEnvironment(new @Nullable Value[] {outcome})
            .withStore(
                inside
                    .store()
                    .removeIf(
                        (region, value) ->
                            Heap.isAnswer(region)
                                || (region.equals(analysis.forgetting.sourceOf(value))
                                    && (value instanceof Content || value.sort().isReference())))));
    if (!loseResources(path)
        || !analysis.joins.reap(path)
        || !analysis.checkers.tell(analysis.view.registry().exits, exit, path, null)) {
      return false;
    }
    ProgramState state = path.state();
    state =
        state.withTraits(state.traits().removeIf((trait, value) -> !trait.equals(CallLog.CALLS)));
    int[] unstated = {0};
    state =
        state.withConstraints(
            state
                .constraints()
                .removeIf(
                    (symbol, constraint) -> {
                      boolean implied = constraint.basis() == Basis.IMPLIED;
                      boolean drop =
                          symbol.isInput()
                              && symbol.depth() > (implied ? 1 : Budgets.SUMMARY_DEPTH)
                              && !symbol.equals(outcome);
                      unstated[0] += drop && !implied && Binding.readsHeap(symbol) ? 1 : 0;
                      return drop;
                    }));
    for (Symbol symbol : state.constraints().keys()) {
      Constraint constraint = requireNonNull(state.constraints().get(symbol));
      if (constraint.basis() == Basis.TESTED) {
        state =
            state.withConstraints(
                state.constraints().put(symbol, fact(symbol, constraint).constraint()));
      }
    }
    path.moveTo(
        state.withExposures(
            state
                .exposures()
                .removeIf((symbol, exposure) -> symbol.depth() > Budgets.SUMMARY_DEPTH)));

    if (unstated[0] > 0) {
      path.guess(
          Trail.Entry.SILENT,
          analysis.instruction,
          null,
          null,
          Guesses.NONE.plusHidden(1).plusApproximations(1));
    }
    return true;
  }

  /** Tells the checkers of the resources that only a result read from them would keep alive. */
  private boolean loseResources(PathState path) {
    List<Value> opened = analysis.log.opened(path.state());
    if (opened.isEmpty()) {
      return true;
    }
    Reachability reachable = Reachability.ofObjects(analysis.values, path.state());
    opened.removeIf(reachable::isHeld);
    return opened.isEmpty()
        || analysis.checkers.tell(
            analysis.view.registry().deaths, (Predicate<Value>) opened::contains, path, null);
  }

  /** A callee's test is no evidence about its caller's values. */
  static Fact fact(Symbol symbol, Constraint constraint) {
    return new Fact(
        symbol,
        constraint.basis() == Basis.TESTED
            ? new Constraint(constraint.range(), Basis.ASSUMED)
            : constraint);
  }

  /**
   * Cases that the arguments choose between are worth a fork in each caller; those that hidden
   * state chooses between only if they end differently.
   */
  private List<PathState> reduce(List<PathState> paths, int soft, int cap) {
    // A helper that closes or unlocks must not seem to skip that for an exception that nothing says
    // will be thrown.
    if (Iterables.any(
        paths, path -> !path.state().traits().isEmpty() && path.guesses().speculations() == 0)) {
      paths.removeIf(path -> path.state().traits().isEmpty() && path.guesses().speculations() > 0);
    }
    boolean byArguments = paths.size() > 1 && Iterables.all(paths, Exits::restsOnArguments);
    return analysis.joins.reduce(paths, byArguments ? soft : 1, cap, true);
  }

  private static boolean restsOnArguments(PathState path) {
    return path.guesses().hidden() == 0
        && !path.state()
            .constraints()
            .anyMatch(
                (symbol, constraint) ->
                    constraint.basis() != Basis.IMPLIED
                        && symbol.isInput()
                        && Binding.readsHeap(symbol)
                        && !(symbol instanceof Content content
                            && content.region().base() instanceof Parameter
                            && !symbol.sort().isReference()
                            && content.region().field() != null
                            && path.state().store().isEmpty()));
  }

  /** Notes that a path has ended in an operation that cannot succeed. */
  void failed(PathState path, String type) {
    if (path.guesses().doubts() + path.guesses().speculations() > 0) {
      return;
    }
    rejects = true;
    if (faulted.size() < Budgets.THROWS_PER_TYPE
        && path.guesses().hidden() == 0
        && path.state().traits().isEmpty()
        && !analysis.exceptions.isHandled(type)) {
      PathState failed = path.fork();
      failed.guess(Trail.Entry.SILENT, analysis.instruction, null, null, Exceptions.SPECULATIVE);
      if (leave(failed, analysis.exceptions.of(type, true), new MethodExit(null, type))) {
        faulted.add(failed);
      }
    }
  }

  /** Notes a check on the inputs that no probe tells callers of, and that a join may lose. */
  void hidesCheck() {
    rejects = true;
  }

  /** The only way to return is taken by all inputs, unless it may take in some that fail. */
  Guesses ofOnlyReturn(Guesses guesses) {
    boolean inexact = !guesses.isExact() || analysis.limits.contains(Limit.JOINED);
    return guesses.withApproximations(rejects && inexact ? 1 : 0);
  }

  Summary summarise() {
    List<PathState> paths = reduce(returns, Budgets.CASES_BEFORE_JOIN, Budgets.CASES);
    boolean selects = paths.size() > 1 || threw;
    List<Case> returning = new ArrayList<>();
    for (PathState path : paths) {
      returning.add(
          analysis.caseWriter.toCase(
              path, analysis.caseWriter.returnTrace(path), selects, false, paths.size() == 1));
    }
    analysis.caseWriter.addRecursiveCases(returning);
    List<Case> thrown = new ArrayList<>();
    for (List<PathState> ofType : throwing.values()) {
      for (PathState path : ofType) {
        thrown.add(
            analysis.caseWriter.toCase(path, CaseWriter.throwTrace(path), true, true, false));
      }
    }
    for (PathState path : faulted) {
      thrown.add(analysis.caseWriter.toCase(path, null, true, true, false));
    }
    return new Summary(
        List.copyOf(returning),
        analysis.caseWriter.merge(paths),
        List.copyOf(thrown),
        analysis.probes.summarise(),
        !analysis.limits.contains(Limit.DROPPED),
        analysis.limits.contains(Limit.LOOP),
        analysis.callsUnknown,
        analysis.mayFail || threw || !thrown.isEmpty(),
        analysis.joinsObjects);
  }
}
