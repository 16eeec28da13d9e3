package dev.pathwise.engine;

import dev.pathwise.adt.PersistentMap;
import dev.pathwise.checker.Guesses;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Exposure;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Region;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Keeps states and summaries small, by giving up the facts that are furthest from the method's own
 * variables. Without it, what callees know would pile up in their callers.
 */
final class Trimming {
  private final Analysis analysis;

  Trimming(Analysis analysis) {
    this.analysis = analysis;
  }

  /** Trims a path in the middle of a method, if it has outgrown its budget. */
  void inMethod(PathState path) {
    if (path.state().store().size() > Budgets.BINDINGS) {
      store(path, Budgets.BINDINGS / 2, Budgets.SYMBOL_DEPTH);
    }
    if (path.state().constraints().size() > Budgets.CONSTRAINTS) {
      constraints(path, Budgets.CONSTRAINTS / 2);
    }
    if (path.state().exposures().size() > Budgets.BINDINGS) {
      exposures(path, Budgets.BINDINGS / 2);
    }
  }

  /** Trims a path that is about to become a case. */
  void forSummary(PathState path, boolean throwing) {
    boolean vague = analysis.callsUnknown || analysis.limits.contains(Limit.JOINED);
    analysis.log.trim(path, throwing);
    statics(path, vague ? 0 : Budgets.GUARD / 2);
    store(
        path,
        throwing
            ? Budgets.THROWING_WRITES
            : vague && !analysis.method.isConstructor()
                ? Budgets.SUMMARY_WRITES / 3
                : Budgets.SUMMARY_WRITES,
        vague ? 1 : 2);
    constraints(path, throwing ? Budgets.GUARD / 2 : Budgets.GUARD);
    exposures(path, vague ? 0 : Budgets.GUARD / 2);
    dropImplied(path);
  }

  /** Trades bindings for "anything may have changed" on their objects. */
  private void store(PathState path, int limit, int depth) {
    ProgramState state = path.state();
    if (state.store().size() <= limit
        && !state.store().anyMatch((region, value) -> region.depth() > depth && !isLink(region))) {
      return;
    }
    analysis.site++;
    List<Region> regions = new ArrayList<>(state.store().keys());
    regions.sort(Comparator.comparingInt(region -> distance(state, region)));
    int kept = 0;
    for (Region region : regions) {
      if ((region.depth() > depth && !isLink(region)) || kept++ >= limit) {
        analysis.limits.add(Limit.TRIMMED);
        analysis.forgetting.giveUp(path, region, depth < Budgets.SYMBOL_DEPTH);
      }
    }
  }

  static boolean isLink(Region region) {
    return region instanceof ElementRegion && region.isStable();
  }

  private static int distance(ProgramState state, Region region) {
    Value base = region.base();
    boolean isElement = region instanceof ElementRegion && !region.isStable();
    int distance = 2 * region.depth() + (isElement ? 3 : 0);
    if (base == null || base.isInput()) {
      return distance;
    }
    for (int slot = 0; slot < state.slotCount(); slot++) {
      if (base.equals(state.local(slot))) {
        return distance;
      }
    }
    return distance + (base instanceof Symbol symbol && symbol.isTracked() ? 0 : 4);
  }

  private void constraints(PathState path, int limit) {
    PersistentMap<Symbol, Constraint> constraints = path.state().constraints();
    int[] assumptions = {0};
    for (int depth = Budgets.SYMBOL_DEPTH; depth > 0 && constraints.size() > limit; depth--) {
      int deepest = depth;
      constraints =
          constraints.removeIf(
              (symbol, constraint) -> {
                boolean implied = constraint.basis() == Constraint.Basis.IMPLIED;
                boolean drop =
                    symbol.isInput()
                        && constraint.basis() != Constraint.Basis.TESTED
                        && symbol.depth() >= deepest
                        && symbol.origin() == null
                        && (deepest > 1
                            || implied
                            || constraint.basis() == Constraint.Basis.BLURRED);
                assumptions[0] += drop && !implied && Binding.readsHeap(symbol) ? 1 : 0;
                return drop;
              });
    }
    int[] room = {limit};
    if (constraints.size() > 2 * limit) {
      constraints =
          constraints.removeIf(
              (symbol, constraint) ->
                  !(symbol instanceof Parameter)
                      && symbol.origin() == null
                      && room[0]-- <= 0
                      && ++assumptions[0] > 0);
    }
    path.moveTo(path.state().withConstraints(constraints));
    if (assumptions[0] > 0) {
      analysis.limits.add(Limit.TRIMMED);
      path.guess(
          Trail.Entry.SILENT,
          analysis.instruction,
          null,
          null,
          Guesses.NONE.plusHidden(1).plusApproximations(1));
    }
  }

  /** An exposure of an object covers all that its fields reach. */
  private void exposures(PathState path, int limit) {
    for (int depth = Budgets.SYMBOL_DEPTH;
        depth > 1 && path.state().exposures().size() > limit;
        depth--) {
      for (Symbol symbol : path.state().exposures().keys()) {
        Value holder =
            symbol instanceof Content content && symbol.depth() >= depth && !isTrackedLock(symbol)
                ? content.region().base()
                : null;
        if (holder != null) {
          Forgetting.raise(path, holder, new Exposure(true, analysis.site, analysis.site));
          path.moveTo(path.state().withExposures(path.state().exposures().remove(symbol)));
        }
      }
    }
  }

  /**
   * Drops what the exposure of a whole object says already: that its parts are exposed too, or hold
   * something unknown.
   */
  private static void dropImplied(PathState path) {
    ProgramState state = path.state();
    if (!state.exposures().isEmpty()) {
      path.moveTo(
          state
              .withExposures(
                  state
                      .exposures()
                      .removeIf(
                          (symbol, exposure) ->
                              symbol instanceof Content content
                                  && !isTrackedLock(symbol)
                                  && (!symbol.isInput()
                                      || (exposure.escaped()
                                          && isExposed(state, content.region())
                                          && !state.store().containsKey(content.region())))))
              .withStore(
                  state
                      .store()
                      .removeIf(
                          (region, value) ->
                              isExposed(state, region)
                                  && value instanceof Conjured
                                  && value.origin() == null
                                  && !value.sort().isReference())));
    }
  }

  private static boolean isExposed(ProgramState state, Region region) {
    return region.base() != null && state.exposure(region.base()).escaped();
  }

  /**
   * Facts about static fields would reach every caller up to {@code main}, so only a few are kept.
   */
  private void statics(PathState path, int limit) {
    ProgramState state = path.state();
    int[] room = {limit, limit + 2, limit + 2};
    ProgramState trimmed =
        state
            .withExposures(
                state
                    .exposures()
                    .removeIf(
                        (symbol, exposure) ->
                            Heap.isStatic(symbol) && !symbol.isTracked() && room[0]-- <= 0))
            .withStore(
                state
                    .store()
                    .removeIf(
                        (region, value) ->
                            (region.base() == null || Heap.isStatic(region.base()))
                                && !(value instanceof Symbol symbol && symbol.isTracked())
                                && room[1]-- <= 0));
    analysis.callsUnknown |= !trimmed.equals(state);
    path.moveTo(
        trimmed.withConstraints(
            state
                .constraints()
                .removeIf(
                    (symbol, constraint) ->
                        Heap.isStatic(symbol)
                            && (constraint.basis() == Constraint.Basis.IMPLIED
                                || constraint.basis() == Constraint.Basis.BLURRED)
                            && room[2]-- <= 0)));
  }

  /** That a lock was given up must reach the callers that hold it. */
  private static boolean isTrackedLock(Symbol symbol) {
    return symbol.isTracked()
        && symbol.isInput()
        && symbol.sort().descriptor().startsWith("Ljava/util/concurrent/locks/");
  }
}
