package dev.pathwise.engine;

import dev.pathwise.state.Constraint;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.MapTrait;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import java.util.function.LongConsumer;

/**
 * What a join must not lose: the traits, and which values are null, zero, negative, suspect or
 * watched by a checker. States of one shape differ only in ways that no checker reports on.
 */
final class Shape {
  /** How much of a state counts, from most to least. */
  enum Detail {
    HEAP,
    LOCALS,
    LOG,
    TRAITS
  }

  private static final long MIX = 0x9E3779B97F4A7C15L;

  private Shape() {}

  /**
   * A hash of the state's shape; {@code atExit} also tells a null result by the null arguments that
   * select it.
   */
  static long of(Analysis analysis, ProgramState state, Detail detail, boolean atExit) {
    // At the last level the calls logged for callers may differ: a join gives their objects up.
    long[] shape = {
      mix(
          (detail == Detail.TRAITS
                  ? state
                      .traits()
                      .removeIf(
                          (trait, value) ->
                              trait.equals(CallLog.CALLS)
                                  || (trait instanceof MapTrait<?, ?> map && map.isJoinable()))
                  : state.traits())
              .hashCode())
    };
    if (detail == Detail.HEAP || detail == Detail.LOCALS) {
      features(analysis, state, detail, atExit, feature -> shape[0] += feature);
    }
    return shape[0];
  }

  /** Gives a hash for each notable value and where it is. */
  static void features(
      Analysis analysis, ProgramState state, Detail detail, boolean atExit, LongConsumer features) {
    for (int slot = 0; slot < state.slotCount(); slot++) {
      Value value = state.local(slot);
      long category = value == null ? 0 : category(analysis, state, value, atExit);
      if (category != 0) {
        features.accept(mix(category * 65_599 + slot));
      }
    }
    if (detail == Detail.HEAP) {
      state
          .store()
          .forEach(
              (region, value) -> {
                boolean notable =
                    atExit
                        ? value instanceof NullValue && region.depth() == 1
                        : value.sort().isReference()
                            || (region.field() != null && region.field().descriptor().equals("Z"));
                long category = notable ? category(analysis, state, value, false) : 0;
                if (category != 0) {
                  features.accept(mix(category * 65_599 + ~region.id()));
                }
              });
    }
    boolean byArguments = atExit && state.local(0) instanceof NullValue;
    if ((detail == Detail.HEAP && !atExit) || byArguments) {
      state
          .constraints()
          .forEach(
              (symbol, constraint) -> {
                boolean counts =
                    byArguments
                        ? symbol instanceof Parameter
                        : constraint.basis() == Basis.TESTED && !(symbol instanceof Parameter);
                if (counts && symbol.sort().isReference() && constraint.range().is(0)) {
                  features.accept(mix(~(long) symbol.id() << 32));
                }
              });
    }
  }

  static long category(Analysis analysis, ProgramState state, Value value, boolean atExit) {
    if (value instanceof NullValue) {
      Origin origin = value.origin();
      return origin == null || !atExit ? 1 : 8 + ((long) origin.conditions() << 24);
    }
    if (value instanceof IntValue constant) {
      return constant.value() < 0 ? 2 : 3 + Math.min(constant.value(), 2);
    }
    if (!(value instanceof Symbol symbol)) {
      return 0;
    }
    if (symbol.isTracked() || analysis.exceptions.isThrown(symbol)) {
      return 16 + 2L * symbol.id();
    }
    if (isEmptyBox(symbol)) {
      return 6;
    }
    Constraint constraint = state.constraints().get(symbol);
    Range range = constraint == null ? symbol.sort().bounds() : constraint.range();
    if (symbol.sort().isReference() && range.is(0)) {
      return constraint != null && constraint.basis() == Basis.TESTED ? 7 : 0;
    }
    Origin origin = symbol.origin();
    boolean suspect =
        origin != null && origin.cause() != Origin.Cause.RARE_MODEL && range.min() <= 0;
    return suspect
        ? 17 + 2L * symbol.id()
        : atExit && symbol instanceof Parameter && symbol.sort().isReference()
            ? 17 + 2L * symbol.id()
            : 0;
  }

  private static long mix(long value) {
    long mixed = (value ^ (value >>> 29)) * MIX;
    return (mixed ^ (mixed >>> 32)) * MIX;
  }

  static boolean isEmptyBox(Value value) {
    return value instanceof Operation box
        && box.op() == Operation.Op.BOX
        && box.left() instanceof NullValue;
  }
}
