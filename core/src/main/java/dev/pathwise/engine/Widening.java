package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.pathwise.ir.Comparison;
import dev.pathwise.ir.Loop;
import dev.pathwise.ir.Trend;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Region;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Makes the states that go round a loop stand for all later rounds too. */
final class Widening {
  /** Keeps a generalised counter this far from overflow, as no real loop gets there. */
  private static final int HEADROOM = 1 << 16;

  private final Analysis analysis;
  private final Loop loop;
  private final List<ProgramState> entries = new ArrayList<>();
  private final Set<Long> seen = new HashSet<>();
  private int roundsRun;

  Widening(Analysis analysis, Loop loop, List<PathState> entering) {
    this.analysis = analysis;
    this.loop = loop;
    for (PathState path : entering) {
      entries.add(path.state());
    }
  }

  /**
   * The paths with what they changed generalised, but for those of a shape that an earlier round
   * has run.
   */
  List<PathState> generalise(List<PathState> paths, int rounds) {
    roundsRun = rounds;
    analysis.site++;
    List<PathState> fresh = new ArrayList<>();
    List<Long> shapes = new ArrayList<>();
    for (PathState original : paths) {
      PathState path = original.fork();
      generaliseLocals(path, false);
      generaliseStore(path);
      long shape = Shape.of(analysis, path.state(), Shape.Detail.HEAP, false);
      if (!seen.contains(shape)) {
        path.approximate(analysis.instruction);
        fresh.add(path);
        shapes.add(shape);
      }
    }
    seen.addAll(shapes);
    return fresh;
  }

  /** The paths with nothing known of what the loop writes, or of the heap's numbers and nulls. */
  List<PathState> forget(List<PathState> paths) {
    analysis.site++;
    for (PathState path : paths) {
      generaliseLocals(path, true);
      analysis.forgetting.forgetEverything(path);
      path.approximate(analysis.instruction);
    }
    return paths;
  }

  private void generaliseLocals(PathState path, boolean all) {
    for (int slot = 0; slot < path.state().slotCount(); slot++) {
      Value value = path.state().local(slot);
      Trend trend = loop.trend(slot);
      if (value == null || trend == Trend.UNWRITTEN) {
        continue;
      }
      if (all && !(value instanceof Symbol symbol && symbol.isTracked())) {
        Value unknown =
            analysis.conjure(
                slot,
                value instanceof IntValue
                    ? numberLike(value)
                    : value instanceof NullValue
                        ? Sort.OBJECT
                        : Sort.of(value.sort().descriptor()));
        path.moveTo(path.state().withLocal(slot, unknown));
      } else if (trend != Trend.SETTLED && !heldOnEntry(slot, value)) {
        Value general = generalise(path, value, slot, trend);
        path.moveTo(path.state().withLocal(slot, general));
      }
    }
  }

  private boolean heldOnEntry(int slot, Value value) {
    for (ProgramState entry : entries) {
      if (value.equals(entry.local(slot))) {
        return true;
      }
    }
    return false;
  }

  private void generaliseStore(PathState path) {
    path.state()
        .store()
        .forEach(
            (region, value) -> {
              if (Heap.isAnswer(region)) {
                path.moveTo(path.state().withStore(path.state().store().remove(region)));
              } else if (!value.sort().isReference()
                  && !region.isStable()
                  && !isFlag(region)
                  && !Iterables.any(entries, entry -> value.equals(entry.store().get(region)))) {
                boolean isSize =
                    region instanceof ElementRegion element
                        && element.aspect().equals(ElementRegion.SIZE);
                boolean positive = analysis.solver.range(path.state(), value).min() > 0;
                Sort sort =
                    isSize
                        ? Sort.SIZE.within(positive ? Range.POSITIVE : Range.LONG)
                        : region.field() != null
                            ? Sort.of(region.field().descriptor())
                            : numberLike(value);
                path.moveTo(path.state().bind(region, analysis.conjure(~region.id(), sort)));
              }
            });
  }

  private static boolean isFlag(Region region) {
    return region.field() != null
        ? region.field().descriptor().equals("Z")
        : ((ElementRegion) region).aspect().equals(ElementRegion.CONTAINS);
  }

  /** A constant does not say whether it is an int or a long. */
  private static Sort numberLike(Value value) {
    return value instanceof IntValue
        ? Sort.LONG
        : value.sort().isLong() || value.sort().isFloating()
            ? Sort.of(value.sort().descriptor())
            : Sort.INT;
  }

  private Value generalise(PathState path, Value value, int slot, Trend trend) {
    Sort sort = value.sort();
    Range range = analysis.solver.range(path.state(), value);
    if (sort.isReference()) {
      // A walk along the inputs' fields must not tie the summary to chains of one length.
      boolean walks =
          value instanceof Content content
              && value.isInput()
              && !content.isTracked()
              && value.origin() == null
              && !range.is(0);
      if (!walks) {
        return value;
      }
      Value general = analysis.conjure(slot, sort.within(range));
      analysis.derivations.derive(path, value, general);
      return general;
    }
    if (value instanceof Conjured && trend == Trend.VARYING) {
      return value;
    }
    if (trend == Trend.VARYING) {
      return sort.descriptor().equals("Z") ? value : analysis.conjure(slot, numberLike(value));
    }
    boolean rising = trend == Trend.RISING;
    Range onward =
        rising
            ? Range.of(
                range.min(),
                sort.isLong() ? Long.MAX_VALUE - HEADROOM : Integer.MAX_VALUE - HEADROOM)
            : Range.of(
                sort.isLong() ? Long.MIN_VALUE + HEADROOM : Integer.MIN_VALUE + HEADROOM,
                range.max());
    Value counter = analysis.conjure(slot, (sort.isLong() ? Sort.LONG : Sort.INT).within(onward));
    boolean byOne =
        Iterables.any(
            entries,
            entry ->
                entry.local(slot) != null
                    && Range.of(-roundsRun, roundsRun)
                        .covers(
                            analysis.solver.difference(
                                path.state(), value, requireNonNull(entry.local(slot)))));
    if (value instanceof Operation sum
        ? !(sum.right() instanceof IntValue step)
            || Math.abs(step.value()) > 1
            || analysis.strided.contains(sum.left())
        : !byOne) {
      analysis.strided.add(counter);
    }
    if (value.isInput()) {
      path.narrowTo(
          analysis.solver.compare(
              path.state(), rising ? Comparison.GE : Comparison.LE, counter, value, Basis.IMPLIED));
    }
    return counter;
  }
}
