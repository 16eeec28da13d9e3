package dev.pathwise.engine;

import dev.pathwise.adt.Interner;
import dev.pathwise.adt.PersistentMap;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Reachability;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Trait;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the states at one point few: it reaps dead symbols, merges equal states, and joins like
 * ones when there are too many.
 */
@SuppressWarnings("ReferenceEquality") // Interned states and their parts compare by identity.
final class Joins {
  private static final Comparator<PathState> SUREST_FIRST =
      Comparator.comparingInt(path -> path.guesses().weight());

  private final Analysis analysis;

  /**
   * Whether the paths have left the method: two that end alike need not be the two sides of one
   * branch.
   */
  private boolean atExit;

  Joins(Analysis analysis) {
    this.analysis = analysis;
  }

  /** Forgets what the path cannot reach any more; false if a checker ends it. */
  boolean reap(PathState path) {
    ProgramState state = path.state();
    PersistentMap<Trait, Object> traits = state.traits();
    Reachability told = null;
    if (!traits.isEmpty()) {
      Reachability reachable = new Reachability(analysis.values, state, List.of());
      told = reachable;
      if (!analysis.checkers.tell(
          analysis.view.registry().deaths,
          (Predicate<Value>) value -> !reachable.isHeld(value),
          path,
          null)) {
        return false;
      }
      analysis.log.reap(path, reachable);
      state = path.state();
    }
    Reachability reachable =
        told != null && state.traits().equals(traits) && analysis.log.values(state).isEmpty()
            ? told
            : new Reachability(analysis.values, state, analysis.log.values(state));
    state =
        state.withStore(
            state
                .store()
                .removeIf(
                    (region, value) ->
                        !reachable.isLive(region.base())
                            || (!value.sort().isReference() && !reachable.isAddressable(region))));
    state =
        state.withConstraints(
            state.constraints().removeIf((symbol, constraint) -> !reachable.isLive(symbol)));
    state =
        state.withExposures(
            state.exposures().removeIf((symbol, exposure) -> !reachable.isLive(symbol)));
    path.moveTo(
        state.withIngredients(
            state.ingredients().removeIf((symbol, parts) -> !reachable.isHeld(symbol))));
    return true;
  }

  /**
   * About {@code cap} paths that stand for all the given ones, more if their traits differ; up to
   * {@code soft} lose nothing.
   */
  List<PathState> reduce(List<PathState> paths, int soft, int cap, boolean leaving) {
    atExit = leaving;
    if (paths.size() <= 1) {
      return paths;
    }
    paths.sort(SUREST_FIRST);
    List<PathState> kept = mergeExactly(paths);
    if (kept.size() <= soft) {
      return kept;
    }
    analysis.limits.add(Limit.JOINED);
    analysis.site++;
    kept = joinByShape(kept, Shape.Detail.HEAP);
    if (atExit && kept.size() > Budgets.CASES_BEFORE_JOIN) {
      kept = joinByShape(kept, Shape.Detail.LOCALS);
    }
    if (kept.size() > cap) {
      kept = keepVariety(kept, cap);
    }
    while (kept.size() > cap && atExit) {
      analysis.pairJoin.join(kept.get(cap - 1), kept.remove(kept.size() - 1), atExit);
    }
    if (kept.size() > Budgets.UNJOINABLE_STATES) {
      analysis.limits.add(Limit.DROPPED);
      kept = new ArrayList<>(kept.subList(0, Budgets.UNJOINABLE_STATES));
    }
    return kept;
  }

  private List<PathState> mergeExactly(List<PathState> paths) {
    Interner<ProgramState> interned = new Interner<>();
    List<PathState> kept = new ArrayList<>(paths.size());
    for (PathState path : paths) {
      path.moveTo(interned.intern(path.state()));
      PathState merged = path;
      for (int i = kept.size() - 1; i >= 0; i--) {
        PathState other = kept.get(i);
        if (other.state() == merged.state()
            || (other.state().bindsAs(merged.state())
                && differInOneFact(other.state(), merged.state()))) {
          ProgramState both =
              other.state() == merged.state()
                  ? other.state()
                  : analysis.pairJoin.joinFacts(other.state(), merged.state(), false);
          boolean exact = takesInputsOf(both, other, merged);
          other.moveTo(both);
          other.absorb(merged, !atExit);
          if (!exact) {
            other.approximate(analysis.instruction);
          }
          if (merged != path) {
            kept.remove(merged);
          }
          merged = other;
        }
      }
      if (merged == path) {
        kept.add(path);
      }
    }
    return kept;
  }

  /** Whether every input that {@code both} allows surely takes one of the two paths. */
  private static boolean takesInputsOf(ProgramState both, PathState a, PathState b) {
    boolean first = a.guesses().isExact();
    return first == b.guesses().isExact()
        || both.constraints() == (first ? a : b).state().constraints();
  }

  /**
   * Whether one state can say all that the two do. A null that the author tested for stays apart,
   * as it is evidence.
   */
  private static boolean differInOneFact(ProgramState a, ProgramState b) {
    int[] differences = {0};
    a.constraints()
        .forEachDifference(
            b.constraints(),
            (symbol, mine, theirs) -> {
              if (isTestedNull(symbol, mine)
                  || isTestedNull(symbol, theirs)
                  || isRuledOutSuspect(symbol, mine, theirs)) {
                differences[0] += 2;
              } else if (isAssumption(mine) || isAssumption(theirs)) {
                differences[0]++;
              }
            });
    return differences[0] <= 1;
  }

  private static boolean isTestedNull(Symbol symbol, @Nullable Constraint constraint) {
    return constraint != null
        && constraint.basis() == Basis.TESTED
        && constraint.range().is(0)
        && (symbol.sort().isReference() || symbol.sort().descriptor().equals("I"));
  }

  private static boolean isRuledOutSuspect(
      Symbol symbol, @Nullable Constraint mine, @Nullable Constraint theirs) {
    return symbol.origin() != null
        && (mine == null || mine.range().min() <= 0)
            != (theirs == null || theirs.range().min() <= 0);
  }

  static boolean isAssumption(@Nullable Constraint constraint) {
    return constraint != null
        && constraint.basis() != Basis.IMPLIED
        && constraint.basis() != Basis.BLURRED;
  }

  private List<PathState> joinByShape(List<PathState> paths, Shape.Detail detail) {
    Map<Long, PathState> byShape = new LinkedHashMap<>();
    for (PathState path : paths) {
      PathState first = byShape.putIfAbsent(Shape.of(analysis, path.state(), detail, atExit), path);
      if (first != null) {
        analysis.pairJoin.join(first, path, atExit);
      }
    }
    return new ArrayList<>(byShape.values());
  }

  /**
   * Keeps apart the paths that show something no surer one does, and joins the rest where their
   * traits agree.
   */
  private List<PathState> keepVariety(List<PathState> paths, int cap) {
    Set<Long> shown = new HashSet<>();
    List<PathState> kept = new ArrayList<>();
    List<PathState> rest = new ArrayList<>();
    for (PathState path : paths) {
      int before = shown.size();
      Shape.features(analysis, path.state(), Shape.Detail.HEAP, atExit, shown::add);
      (shown.size() > before && kept.size() < cap - 1 ? kept : rest).add(path);
    }
    rest =
        joinByShape(
            rest, kept.size() + rest.size() > 2 * cap ? Shape.Detail.LOG : Shape.Detail.LOCALS);
    if (kept.size() + rest.size() > cap) {
      rest = joinByShape(rest, Shape.Detail.LOG);
    }
    if (rest.size() > cap / 2) {
      rest = joinByShape(rest, Shape.Detail.TRAITS);
    }
    while (kept.size() + rest.size() > cap && !kept.isEmpty()) {
      rest.add(kept.remove(kept.size() - 1));
      rest = joinByShape(rest, Shape.Detail.LOG);
    }
    kept.addAll(rest);
    return kept;
  }
}
