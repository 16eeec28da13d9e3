package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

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
import dev.pathwise.state.Region;
import dev.pathwise.state.Solver;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Trait;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins two paths into one that stands for both. */
@SuppressWarnings("ReferenceEquality") // Values and states are interned.
final class PairJoin {
  private final Analysis analysis;

  PairJoin(Analysis analysis) {
    this.analysis = analysis;
  }

  private int joined;

  /**
   * Makes {@code into} stand for {@code other} too. Values that differ become new symbols. Paths
   * that end alike {@code atExit} need not be the two sides of one branch.
   */
  void join(PathState into, PathState other, boolean atExit) {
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

  ProgramState joinFacts(ProgramState a, ProgramState b, boolean blur) {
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
                      || (blur && (Joins.isAssumption(mine) || Joins.isAssumption(theirs)))) {
                    return new Constraint(range, Basis.BLURRED);
                  }
                  return range.covers(all)
                      ? null
                      : new Constraint(
                          range,
                          Joins.isAssumption(mine) || Joins.isAssumption(theirs)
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
        return analysis.forgetting.standingFor(region, mine, join(mine, theirs));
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
      return analysis.forgetting.standingFor(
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
              analysis.forgetting.expose(path, replaced);
            }
          }
        }
      }
    }
  }
}
