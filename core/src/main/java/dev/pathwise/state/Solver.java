package dev.pathwise.state;

import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import dev.pathwise.ir.Comparison;
import dev.pathwise.program.Answer;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Operation.Op;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a state's constraints allow, and adds to them.
 *
 * <p>Every constraint is a range on a symbol. Orderings, equalities and type tests are ranges on
 * operations, and are pushed down to the operands where that is exact. The solver never rules out a
 * possible value; it may miss a contradiction that takes several constraints to see.
 */
public final class Solver {
  private final ValueFactory values;
  private final Arithmetic arithmetic;
  private final TypeOracle types;

  public Solver(ValueFactory values, Arithmetic arithmetic, TypeOracle types) {
    this.values = values;
    this.arithmetic = arithmetic;
    this.types = types;
  }

  /** The values that {@code value} can have; never empty. */
  public Range range(ProgramState state, Value value) {
    Range possible = possible(state, value);
    return possible.isEmpty() ? value.sort().bounds() : possible;
  }

  private Range possible(ProgramState state, Value value) {
    Range bounds = value.sort().bounds();
    if (!(value instanceof Symbol symbol) || bounds.isSingle()) {
      return bounds;
    }
    Constraint constraint = state.constraints().get(symbol);
    if (symbol instanceof Operation operation) {
      Range computed = bounds.intersect(computed(state, operation));
      return constraint == null ? computed : computed.intersect(constraint.range());
    }
    return constraint == null ? bounds : constraint.range();
  }

  private Range computed(ProgramState state, Operation operation) {
    Value left = operation.left();
    Value right = operation.right();
    return switch (operation.op()) {
      case FLOATING, BOX, UNBOX, LENGTH, ORDINAL, READ_VIEW, WRITE_VIEW -> Range.LONG;
      case IS_ZERO -> isZero(range(state, left));
      case CONVERT -> {
        Range source = range(state, left);
        yield source.isSingle()
            ? Range.of(IntegerSemantics.convert(source.min(), operation.sort()))
            : operation.sort().bounds().covers(source) ? source : Range.LONG;
      }
      case DIFFERENCE -> span(range(state, left), range(state, requireNonNull(right)));
      case CMP -> {
        Range difference = difference(state, left, requireNonNull(right));
        Range signs = Range.of(Long.signum(difference.min()), Long.signum(difference.max()));
        yield difference.contains(0) ? signs : signs.intersect(Range.NON_ZERO);
      }
      case SAME, EQUAL -> equality(state, left, requireNonNull(right));
      case INSTANCE_OF -> instanceOf(state, operation);
      default ->
          IntegerSemantics.evaluate(
              operation.op(),
              range(state, left),
              range(state, requireNonNull(right)),
              operation.sort().isLong());
    };
  }

  private static Range isZero(Range range) {
    return range.is(0) ? Range.ONE : range.contains(0) ? Range.BOOLEAN : Range.ZERO;
  }

  private Range equality(ProgramState state, Value left, Value right) {
    Range a = range(state, left);
    Range b = range(state, right);
    if (a.is(0) || b.is(0)) {
      return isZero(a.is(0) ? b : a);
    }
    if (right instanceof EnumValue constant && isOfEnum(left, constant)) {
      Range ordinal = range(state, arithmetic.ordinal(left));
      return !ordinal.contains(constant.ordinal())
          ? Range.ZERO
          : ordinal.isSingle() && a.is(1) ? Range.ONE : Range.BOOLEAN;
    }
    Value known = right.isConstant() ? constant(state, left) : null;
    return known == null || known.equals(right) ? Range.BOOLEAN : Range.ZERO;
  }

  private static boolean isOfEnum(Value value, EnumValue constant) {
    return value.sort().descriptor().equals(constant.sort().descriptor());
  }

  /** The constant that the path has found {@code value} to equal, if any. */
  public @Nullable Value constant(ProgramState state, Value value) {
    if (!(value instanceof Symbol symbol)) {
      return value;
    }
    if (!symbol.isOperand()) {
      return null;
    }
    @Nullable Value[] found = {null};
    state
        .constraints()
        .forEach(
            (other, constraint) -> {
              if (other instanceof Operation test
                  && (test.op() == Op.EQUAL || test.op() == Op.SAME)
                  && test.left().equals(value)
                  && constraint.range().is(1)
                  && requireNonNull(test.right()).isConstant()) {
                found[0] = test.right();
              }
            });
    return found[0];
  }

  private Range instanceOf(ProgramState state, Operation test) {
    if (range(state, test.left()).is(0)) {
      return Range.ZERO;
    }
    if (isOfDeclaredType(test)) {
      return range(state, test.left());
    }
    Range[] result = {Range.BOOLEAN};
    state
        .constraints()
        .forEach(
            (symbol, constraint) -> {
              if (symbol instanceof Operation other
                  && other.op() == Op.INSTANCE_OF
                  && other.left().equals(test.left())
                  && !other.equals(test)) {
                boolean holds = constraint.range().is(1);
                if (holds && types.isSubtype(other.tag(), test.tag()) == Answer.YES) {
                  result[0] = result[0].intersect(Range.ONE);
                } else if (holds
                    ? types.areDisjoint(other.tag(), test.tag())
                    : constraint.range().is(0)
                        && types.isSubtype(test.tag(), other.tag()) == Answer.YES) {
                  result[0] = result[0].intersect(Range.ZERO);
                }
              }
            });
    return result[0];
  }

  /** The values that {@code a - b} can have, without overflow. */
  public Range difference(ProgramState state, Value a, Value b) {
    Range first = range(state, a);
    Range second = range(state, b);
    Range span = span(first, second);
    if (first.isSingle() || second.isSingle()) {
      boolean apart =
          first.isSingle() ? !second.contains(first.min()) : !first.contains(second.min());
      return apart ? span.intersect(Range.NON_ZERO) : span;
    }
    Range stated = statedDifference(state, a, b, false);
    Range both = stated == null ? span : span.intersect(stated);
    return both.isEmpty() ? span : both;
  }

  /**
   * What the author's comparisons of the two, or of their neighbours, say of {@code a - b}; null if
   * there were none.
   */
  public @Nullable Range testedDifference(ProgramState state, Value a, Value b) {
    return statedDifference(state, a, b, true);
  }

  private @Nullable Range statedDifference(
      ProgramState state, Value a, Value b, boolean testedOnly) {
    Value x = withoutOffset(state, a);
    Value y = withoutOffset(state, b);
    long offset = offset(a, x) - offset(b, y);
    if (x.equals(y)) {
      return Range.of(offset);
    }
    if (!(x instanceof Symbol first
        && first.isOperand()
        && y instanceof Symbol second
        && second.isOperand())) {
      return null;
    }
    Constraint constraint = state.constraints().get(differenceOf(x, y));
    return constraint == null || (testedOnly && constraint.basis() != Basis.TESTED)
        ? null
        : (x.id() < y.id() ? constraint.range() : constraint.range().negate()).plus(offset);
  }

  private Operation differenceOf(Value x, Value y) {
    boolean ordered = x.id() < y.id();
    return values.operation(Op.DIFFERENCE, ordered ? x : y, ordered ? y : x, "", Sort.LONG);
  }

  private static Range span(Range a, Range b) {
    return Range.of(
        LongMath.saturatedSubtract(a.min(), b.max()), LongMath.saturatedSubtract(a.max(), b.min()));
  }

  /** The {@code x} of an int {@code x + c} that cannot overflow; otherwise {@code value}. */
  private Value withoutOffset(ProgramState state, Value value) {
    if (value instanceof Operation sum
        && sum.op() == Op.ADD
        && !sum.sort().isLong()
        && sum.right() instanceof IntValue amount) {
      Range base = range(state, sum.left());
      if (Range.INT.contains(base.min() + amount.value())
          && Range.INT.contains(base.max() + amount.value())) {
        return sum.left();
      }
    }
    return value;
  }

  private static long offset(Value sum, Value base) {
    return sum.equals(base) ? 0 : ((IntValue) requireNonNull(((Operation) sum).right())).value();
  }

  /** The state in which the integers satisfy {@code a comparison b}; null if they cannot. */
  public @Nullable ProgramState compare(
      ProgramState state, Comparison comparison, Value a, Value b, Basis basis) {
    return relate(state, a, b, Range.satisfying(comparison), basis);
  }

  private @Nullable ProgramState relate(
      ProgramState state, Value a, Value b, Range wanted, Basis basis) {
    Range possible = difference(state, a, b);
    if (wanted.covers(possible)) {
      return state;
    }
    if (possible.intersect(wanted).isEmpty()) {
      return null;
    }
    Range first = range(state, a);
    Range second = range(state, b);
    if (second.isSingle()) {
      return constrain(state, a, wanted.plus(second.min()), basis);
    }
    if (first.isSingle()) {
      return constrain(state, b, wanted.negate().plus(first.min()), basis);
    }

    // Narrowing the operands first can show that an offset does not overflow.
    ProgramState narrowed = constrain(state, a, reach(wanted, second), Basis.IMPLIED);
    narrowed =
        narrowed == null
            ? null
            : constrain(narrowed, b, reach(wanted.negate(), first), Basis.IMPLIED);
    if (narrowed == null) {
      return null;
    }
    Value x = withoutOffset(narrowed, a);
    Value y = withoutOffset(narrowed, b);
    Range between = wanted.plus(offset(b, y) - offset(a, x));
    if (x.equals(y)) {
      return between.contains(0) ? narrowed : null;
    }
    Operation difference = differenceOf(x, y);
    Range stated = x.id() < y.id() ? between : between.negate();
    Constraint earlier = narrowed.constraints().get(difference);
    return record(
        narrowed, difference, earlier == null ? stated : stated.intersect(earlier.range()), basis);
  }

  /** The values that differ from one of {@code other} by one of {@code difference}. */
  private static Range reach(Range difference, Range other) {
    return Range.of(difference.plus(other.min()).min(), difference.plus(other.max()).max());
  }

  /**
   * The state in which {@code value} is in {@code wanted}; the same state if it always is, and null
   * if it cannot be.
   */
  public @Nullable ProgramState constrain(
      ProgramState state, Value value, Range wanted, Basis basis) {
    Operation difference = Operation.matching(value, Op.DIFFERENCE);
    if (difference != null) {
      return relate(state, difference.left(), requireNonNull(difference.right()), wanted, basis);
    }
    Range possible = possible(state, value);
    Range narrowed = possible.intersect(wanted);
    if (narrowed.isEmpty()) {
      return null;
    }
    if (narrowed.equals(possible)) {
      return state;
    }
    return value instanceof Operation operation
        ? pushDown(state, operation, narrowed, basis)
        : record(state, (Symbol) value, narrowed, basis);
  }

  private @Nullable ProgramState pushDown(
      ProgramState state, Operation operation, Range range, Basis basis) {
    Value left = operation.left();
    Value right = operation.right();
    boolean isLong = operation.sort().isLong();
    switch (operation.op()) {
      case ADD -> {
        if (right instanceof IntValue amount) {
          return constrain(state, left, range.plusWrapping(-amount.value(), isLong), basis);
        }
      }
      case IS_ZERO -> {
        return constrain(state, left, range.is(1) ? Range.ZERO : Range.NON_ZERO, basis);
      }
      case CMP -> {
        Range signs = range.contains(0) ? Range.ZERO : Range.EMPTY;
        signs = range.contains(-1) ? signs.union(Range.NEGATIVE) : signs;
        return relate(
            state,
            left,
            requireNonNull(right),
            range.contains(1) ? signs.union(Range.POSITIVE) : signs,
            basis);
      }
      case AND, OR -> {
        // Only a true conjunction or a false disjunction of flags says something of each.
        if (range.is(operation.op() == Op.AND ? 1 : 0)
            && Range.BOOLEAN.covers(range(state, left))
            && Range.BOOLEAN.covers(range(state, requireNonNull(right)))) {
          ProgramState first = constrain(state, left, range, basis);
          return first == null ? null : constrain(first, right, range, basis);
        }
      }
      case SAME, EQUAL -> {
        return equate(state, operation, range, basis);
      }
      case INSTANCE_OF -> {
        // Failing such a test shows a null, but not that the author expected one.
        if (isOfDeclaredType(operation)) {
          return constrain(state, left, range, basis == Basis.TESTED ? Basis.ASSUMED : basis);
        }
        ProgramState present =
            range.is(1) ? constrain(state, left, Range.ONE, Basis.IMPLIED) : state;
        return present == null ? null : record(present, operation, range, basis);
      }
      default -> {}
    }
    return record(state, operation, range, basis);
  }

  private @Nullable ProgramState equate(
      ProgramState state, Operation test, Range truth, Basis basis) {
    Value left = test.left();
    Value right = requireNonNull(test.right());
    boolean holds = truth.is(1);
    Range a = range(state, left);
    Range b = range(state, right);
    if (a.is(0) || b.is(0)) {
      return constrain(
          state,
          a.is(0) ? right : left,
          holds ? Range.ZERO : Range.ONE,
          basis == Basis.TESTED ? Basis.ASSUMED : basis);
    }
    ProgramState next =
        holds && (a.is(1) || b.is(1))
            ? constrain(state, a.is(1) ? right : left, Range.ONE, Basis.IMPLIED)
            : state;
    if (next == null) {
      return null;
    }
    if (right instanceof EnumValue constant && isOfEnum(left, constant)) {
      Range ordinal = Range.of(constant.ordinal());
      // One place past the last constant stands for null.
      Range others =
          ordinal.complement().intersect(Range.of(0, constant.count() - (a.is(1) ? 1 : 0)));
      return constrain(next, arithmetic.ordinal(left), holds ? ordinal : others, basis);
    }
    return record(next, test, truth, basis);
  }

  private @Nullable ProgramState record(
      ProgramState state, Symbol symbol, Range range, Basis basis) {
    if (range.isEmpty()) {
      return null;
    }
    Constraint earlier = basis == Basis.IMPLIED ? state.constraints().get(symbol) : null;
    ProgramState next =
        state.withConstraints(
            state
                .constraints()
                .put(symbol, new Constraint(range, earlier == null ? basis : earlier.basis())));
    boolean mayContradict = symbol.isOperand() && (!symbol.sort().isReference() || range.is(0));
    return mayContradict
            && next.constraints()
                .anyMatch(
                    (other, constraint) ->
                        other instanceof Operation operation
                            && mentions(operation, symbol)
                            && possible(next, operation).isEmpty())
        ? null
        : next;
  }

  private static boolean mentions(@Nullable Value value, Symbol symbol) {
    return symbol.equals(value)
        || (value instanceof Operation operation
            && (mentions(operation.left(), symbol) || mentions(operation.right(), symbol)));
  }

  /** Whether a join lost what was known of {@code value}, or of what it is computed from. */
  public static boolean isBlurred(ProgramState state, @Nullable Value value) {
    if (!(value instanceof Symbol symbol)) {
      return false;
    }
    Constraint constraint = state.constraints().get(symbol);
    if (constraint != null && constraint.basis() == Basis.BLURRED) {
      return true;
    }
    if (!(symbol instanceof Operation operation)) {
      return false;
    }
    return switch (operation.op()) {
      case UNBOX, LENGTH, ORDINAL, INSTANCE_OF -> false;
      default -> isBlurred(state, operation.left()) || isBlurred(state, operation.right());
    };
  }

  private boolean isOfDeclaredType(Operation test) {
    Sort sort = test.left().sort();
    return sort.isReference() && types.isSubtype(sort.type(), test.tag()) == Answer.YES;
  }
}
