package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Collections2;
import com.google.common.collect.Iterables;
import dev.pathwise.checker.Guesses;
import dev.pathwise.engine.Summary.Case;
import dev.pathwise.engine.Summary.Fact;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Origin.Condition;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Reachability;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the paths that leave a method as the cases of its summary. */
final class CaseWriter {
  private final Analysis analysis;

  CaseWriter(Analysis analysis) {
    this.analysis = analysis;
  }

  Case toCase(
      PathState path, @Nullable Trace trace, boolean selects, boolean throwing, boolean only) {
    analysis.trimming.forSummary(path, throwing);

    ProgramState state = path.state();
    Reachability reachable = new Reachability(analysis.values, state, analysis.log.values(state));
    List<Fact> guard = new ArrayList<>();
    state
        .constraints()
        .forEach(
            (symbol, constraint) -> {
              boolean says =
                  constraint.basis() != Basis.BLURRED
                      || (selects && symbol.depth() <= 1)
                      || !symbol.isInput();
              if (says && reachable.isLive(symbol)) {
                guard.add(new Fact(symbol, constraint));
              }
            });
    List<Summary.Write> writes = new ArrayList<>();
    state
        .store()
        .forEach(
            (region, value) -> {
              if (reachable.isLive(region.base())) {
                writes.add(new Summary.Write(region, value));
              }
            });
    List<Summary.Exposed> exposed = new ArrayList<>();
    state
        .exposures()
        .forEach(
            (symbol, exposure) -> {
              if (reachable.isLive(symbol)
                  && ((symbol.isInput() && (symbol.depth() <= 2 || symbol.isTracked()))
                      || symbol instanceof Allocation
                      || symbol.isTracked())) {
                exposed.add(new Summary.Exposed(symbol, exposure.escaped()));
              }
            });
    Set<Value> mixed = new LinkedHashSet<>();
    if (analysis.derivations.isWanted() && !throwing) {
      if (state.local(0) != null) {
        mixed.add(state.local(0));
      }
      mixed.addAll(
          Collections2.filter(
              state.ingredients().keys(), symbol -> symbol.isInput() && symbol.depth() <= 1));
      writes.forEach(write -> mixed.add(write.value()));
    }
    Guesses guesses = path.guesses();
    int conditions =
        (guesses.hidden() > 0 ? Condition.HIDDEN.bit() : 0)
            | (guesses.exceptions() > 0 ? Condition.EXCEPTION.bit() : 0)
            | (guesses.doubts() + guesses.speculations() > 0 ? Condition.DOUBT.bit() : 0);
    return new Case(
        List.copyOf(guard),
        List.copyOf(writes),
        List.copyOf(exposed),
        state.get(CallLog.CALLS).reversed(),
        analysis.derivations.mixtures(state, mixed),
        state.local(0),
        trace,
        conditions,
        only ? analysis.exits.ofOnlyReturn(guesses) : guesses);
  }

  static @Nullable Trace throwTrace(PathState path) {
    for (Trail at = path.trail(); at != null; at = at.previous()) {
      if (at.entry() == Trail.Entry.THROW) {
        return (Trace) at.detail();
      }
    }
    return null;
  }

  /**
   * How the path comes to return a literal null or sentinel; null for any other result, whose
   * origin tells its own story.
   */
  @Nullable Trace returnTrace(PathState path) {
    Value result = path.state().local(0);
    Value held =
        result instanceof Operation box && box.op() == Operation.Op.BOX ? box.left() : result;
    Origin origin = held == null ? null : held.origin();
    boolean isSentinel =
        result instanceof IntValue number
            && number.value() <= 0
            && !analysis.method.ref().returnType().equals("Z");
    if (!isSentinel
        && !(held instanceof NullValue
            && origin != null
            && origin.cause() == Origin.Cause.LITERAL
            && origin.callee() == null)) {
      return null;
    }
    Trail exit = path.trail();
    while (exit.entry() != Trail.Entry.EXIT) {
      exit = requireNonNull(exit.previous());
    }
    Trail branch = exit;
    while (branch != null && branch.entry() != Trail.Entry.BRANCH) {
      branch = branch.previous();
    }
    String what =
        isSentinel
            ? String.valueOf(result)
            : Objects.equals(held, result) ? "null" : "an empty `Optional`";
    return Trace.of(
        analysis.place(exit.instruction()),
        "%s is returned",
        what,
        branch == null ? null : analysis.narrator.trace(branch),
        null);
  }

  /**
   * A method that returns what a recursive call does can come round to its own base case, whatever
   * number it starts from.
   */
  void addRecursiveCases(List<Case> cases) {
    Case base =
        analysis.recursiveResults.isEmpty()
            ? null
            : Iterables.find(
                cases,
                each ->
                    each.trace() != null
                        && each.conditions() == 0
                        && !Iterables.any(
                            each.guard(),
                            fact ->
                                fact.symbol().sort().isReference()
                                    || Binding.readsHeap(fact.symbol())),
                null);
    for (Case each : List.copyOf(cases)) {
      if (base != null
          && cases.size() < Budgets.CASES
          && analysis.recursiveResults.contains(each.outcome())) {
        cases.add(
            new Case(
                each.guard(),
                each.writes(),
                each.exposed(),
                each.calls(),
                List.of(),
                base.outcome(),
                base.trace(),
                Condition.ARGUMENT.bit(),
                each.guesses().plus(Guesses.NONE.plusApproximations(1))));
      }
    }
  }

  @Nullable Case merge(List<PathState> paths) {
    if (paths.size() < 2
        || !Iterables.all(
            paths, path -> path.state().traits().equals(paths.get(0).state().traits()))) {
      return null;
    }
    analysis.site++;
    PathState all = paths.get(0).fork();
    for (PathState path : paths.subList(1, paths.size())) {
      analysis.pairJoin.join(all, path, true);
    }
    all.moveTo(
        all.state()
            .withConstraints(
                all.state()
                    .constraints()
                    .removeIf((symbol, constraint) -> constraint.basis() == Basis.BLURRED)));
    all.approximate(analysis.instruction);
    return toCase(all, null, false, false, true);
  }
}
