package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import dev.pathwise.adt.Interner;
import dev.pathwise.adt.PersistentMap;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.MapTrait;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Reachability;
import dev.pathwise.state.Region;
import dev.pathwise.state.Solver;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Trait;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.Collections;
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
  private int joined;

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
      join(kept.get(cap - 1), kept.remove(kept.size() - 1));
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
                  : joinFacts(other.state(), merged.state(), false);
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

  private static boolean isAssumption(@Nullable Constraint constraint) {
    return constraint != null
        && constraint.basis() != Basis.IMPLIED
        && constraint.basis() != Basis.BLURRED;
  }

  private List<PathState> joinByShape(List<PathState> paths, Shape.Detail detail) {
    Map<Long, PathState> byShape = new LinkedHashMap<>();
    for (PathState path : paths) {
      PathState first = byShape.putIfAbsent(Shape.of(analysis, path.state(), detail, atExit), path);
      if (first != null) {
        join(first, path);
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

  /** Makes {@code into} stand for {@code other} too. Values that differ become new symbols. */
  void join(PathState into, PathState other) {
    if (into.state().traits() != other.state().traits()) {
      analysis.log.keepShared(into, other);
      for (Trait trait : other.state().traits().keys()) {
        if (trait instanceof MapTrait<?, ?> map && map.isJoinable()) {
          unite(into, other, map);
        }
      }
    }
    ProgramState a = into.state();
    ProgramState b = other.state();
    analysis.explorer.spend(2 + a.store().size() / 2);
    Pairs pairs = new Pairs(a, b);
    @Nullable Value[] locals = new Value[a.slotCount()];
    for (int slot = 0; slot < locals.length; slot++) {
      Value mine = a.local(slot);
      Value theirs = b.local(slot);
      locals[slot] = mine == null || theirs == null ? null : pairs.join(mine, theirs);
    }
    PersistentMap<Region, Value> store = a.store().merge(b.store(), pairs::join);
    into.moveTo(joinFacts(a, b, true).withEnvironment(locals).withStore(store));
    pairs.finish(into);
    into.absorb(other, !atExit);
  }

  private static <K, V> void unite(PathState into, PathState other, MapTrait<K, V> trait) {
    into.moveTo(
        into.state()
            .set(
                trait,
                into.state()
                    .get(trait)
                    .merge(
                        other.state().get(trait),
                        (key, mine, theirs) -> mine != null ? mine : theirs)));
  }

  private ProgramState joinFacts(ProgramState a, ProgramState b, boolean blur) {
    PersistentMap<Symbol, Constraint> constraints =
        a.constraints()
            .merge(
                b.constraints(),
                (symbol, mine, theirs) -> {
                  Range all = symbol.sort().bounds();
                  Range range =
                      mine == null || theirs == null ? all : mine.range().union(theirs.range());
                  if (mine != null && theirs != null && mine.range().equals(theirs.range())) {
                    return mine.basis().compareTo(theirs.basis()) > 0 ? mine : theirs;
                  }
                  if (isBlurred(mine)
                      || isBlurred(theirs)
                      || (blur && (isAssumption(mine) || isAssumption(theirs)))) {
                    return new Constraint(range, Basis.BLURRED);
                  }
                  return range.covers(all)
                      ? null
                      : new Constraint(
                          range,
                          isAssumption(mine) || isAssumption(theirs)
                              ? Basis.ASSUMED
                              : Basis.IMPLIED);
                });
    return a.withConstraints(constraints)
        .withExposures(
            a.exposures()
                .merge(
                    b.exposures(),
                    (symbol, mine, theirs) ->
                        mine == null ? theirs : theirs == null ? mine : mine.or(theirs)))
        .withIngredients(
            a.ingredients()
                .merge(
                    b.ingredients(),
                    (symbol, mine, theirs) ->
                        mine == null ? theirs : theirs == null ? mine : mine.union(theirs)));
  }

  private static boolean isBlurred(@Nullable Constraint constraint) {
    return constraint != null && constraint.basis() == Basis.BLURRED;
  }

  /** The values that differ between two states, each pair with the symbol that stands for it. */
  private final class Pairs {
    private final ProgramState a;
    private final ProgramState b;
    private final List<Value> triples = new ArrayList<>();

    Pairs(ProgramState a, ProgramState b) {
      this.a = a;
      this.b = b;
    }

    @Nullable Value join(Region region, @Nullable Value mine, @Nullable Value theirs) {
      if (mine != null && theirs != null) {
        return analysis.heap.standingFor(region, mine, join(mine, theirs));
      }
      Value bound = requireNonNull(mine == null ? theirs : mine);
      if (Heap.isAnswer(region)) {
        return null;
      }
      // An object that only one of the paths made is known only as that path left it.
      if (region.base() instanceof Allocation && !mentions(mine == null ? a : b, region.base())) {
        return bound;
      }
      if (region instanceof ElementRegion && region.isStable()) {
        return bound;
      }
      Value unbound = analysis.heap.load(mine == null ? a : b, region, Heap.sortOf(region, bound));
      return analysis.heap.standingFor(
          region, bound, mine == null ? join(unbound, bound) : join(bound, unbound));
    }

    private boolean mentions(ProgramState state, Value value) {
      for (int slot = 0; slot < state.slotCount(); slot++) {
        if (state.local(slot) == value) {
          return true;
        }
      }
      return state.store().anyMatch((region, held) -> held == value);
    }

    Value join(Value mine, Value theirs) {
      if (mine == theirs
          || (mine instanceof NullValue && theirs instanceof NullValue)
          || (Shape.isEmptyBox(mine) && Shape.isEmptyBox(theirs))) {
        return mine;
      }
      for (int i = 0; i < triples.size(); i += 3) {
        if (triples.get(i) == mine && triples.get(i + 1) == theirs) {
          return triples.get(i + 2);
        }
      }
      Range range = analysis.solver.range(a, mine).union(analysis.solver.range(b, theirs));
      Sort first = mine instanceof NullValue ? theirs.sort() : mine.sort();
      Sort second = theirs instanceof NullValue ? first : theirs.sort();
      boolean alike = first.descriptor().equals(second.descriptor());
      String descriptor =
          alike
              ? first.descriptor()
              : first.isReference()
                  ? Sort.OBJECT.descriptor()
                  : first.isLong() || second.isLong() ? "J" : "I";
      Value both =
          analysis.conjure(
              joined++, new Sort(descriptor, alike && first.exact() && second.exact(), range));
      Collections.addAll(triples, mine, theirs, both);
      return both;
    }

    /** Relates the new symbols to the values that they replace. */
    void finish(PathState path) {
      for (int i = 0; i < triples.size(); i += 3) {
        Symbol both = (Symbol) triples.get(i + 2);
        Range range = both.sort().bounds();
        boolean chosen =
            triples.get(i).isConstant()
                || triples.get(i + 1).isConstant()
                || Solver.isBlurred(a, triples.get(i));
        if (chosen && !range.isSingle()) {
          path.moveTo(
              path.state()
                  .withConstraints(
                      path.state().constraints().put(both, new Constraint(range, Basis.BLURRED))));
        }
        for (Value replaced : triples.subList(i, i + 2)) {
          if (replaced.sort().isReference()) {
            analysis.joinsObjects = true;

            if (replaced instanceof Symbol source
                && (source instanceof Parameter
                    || source.isTracked()
                    || path.state().ingredients().containsKey(source))) {
              analysis.derivations.derive(path, replaced, both);
            }
            // Writes and closes through the new name would be missed under the old one.
            if (replaced instanceof Allocation
                || replaced instanceof Parameter
                || (replaced instanceof Symbol symbol && symbol.isTracked())) {
              analysis.heap.expose(path, replaced);
            }
          }
        }
      }
    }
  }
}
