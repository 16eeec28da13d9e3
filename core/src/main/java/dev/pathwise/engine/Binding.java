package dev.pathwise.engine;

import static dev.pathwise.ir.Casting.cast;
import static java.util.Objects.requireNonNull;

import dev.pathwise.engine.Summary.Fact;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Arithmetic;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.EnumValue;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Origin.Condition;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Region;
import dev.pathwise.state.Solver;
import dev.pathwise.state.Sort;
import dev.pathwise.state.StringValue;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.TypeValue;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Puts a caller's values in the place of a callee's symbols, reading the heap as it was just before
 * the call.
 */
@SuppressWarnings("ReferenceEquality") // An unchanged state is the same object.
final class Binding {
  /** Symbols that one callee may name before their names could meet another's. */
  private static final int NAMES = 1 << 20;

  private final Analysis analysis;
  private final ProgramState before;
  private final List<Value> arguments;
  private final int target;

  /** Tells apart the nulls of cases that rest on different conditions. */
  private int variant;

  /** What taking a guard assumed, beyond what the caller knew. */
  static final class Assumed {
    int undecided;
    int hidden;
    int stateful;
    int doubts;
    int approximations;

    /**
     * The {@link Condition} bits on values that this method's callers can see, and on those that
     * they cannot.
     */
    int pending;

    int settled;
    @Nullable Value madeNull;
  }

  /** A binding for the {@code target}th method that the current call can reach. */
  Binding(Analysis analysis, ProgramState before, List<Value> arguments, int target) {
    this.analysis = analysis;
    this.before = before;
    this.arguments = arguments;
    this.target = target;
  }

  List<Value> arguments() {
    return arguments;
  }

  void setVariant(int variant) {
    this.variant = variant;
  }

  Value value(Value theirs) {
    ValueFactory values = analysis.values;
    return switch (theirs.kind()) {
      case PARAMETER -> arguments.get(cast(theirs, Parameter.class).index());
      case INT_VALUE -> values.integer(cast(theirs, IntValue.class).value());
      case STRING_VALUE -> values.string(cast(theirs, StringValue.class).value());
      case TYPE_VALUE -> values.classLiteral(cast(theirs, TypeValue.class).type());
      case ENUM_VALUE -> {
        EnumValue constant = cast(theirs, EnumValue.class);
        yield values.enumConstant(constant.field(), constant.ordinal(), constant.count());
      }
      case NULL_VALUE ->
          values.nullValue(
              ValueFactory.name(analysis.site, (variant * 8191 + theirs.id()) * 8 + target + 1));
      case ALLOCATION ->
          values.allocate(name(theirs), theirs.sort(), cast(theirs, Allocation.class).closure());
      case CONTENT ->
          theirs.isInput()
              ? load(region(cast(theirs, Content.class).region()), theirs.sort())
              : values.conjure(name(theirs), theirs.sort());
      case OPERATION -> operation(cast(theirs, Operation.class));
      default -> values.conjure(name(theirs), theirs.sort());
    };
  }

  /** A callee that takes any character sequence reads a string's length as a size. */
  private Value load(Region region, Sort sort) {
    if (region instanceof ElementRegion element
        && element.base() instanceof StringValue text
        && element.aspect().equals("hashCode()I")) {
      return analysis.values.integer(text.value().hashCode());
    }
    boolean isLength =
        region instanceof ElementRegion element
            && element.aspect().equals(ElementRegion.SIZE)
            && Arithmetic.isString(element.base());
    return isLength
        ? analysis.arithmetic.length(requireNonNull(region.base()))
        : analysis.heap.load(before, region, sort);
  }

  private long name(Value theirs) {
    return ValueFactory.name(analysis.site, (target + 1) * NAMES + theirs.id() % NAMES);
  }

  private Value operation(Operation theirs) {
    Value left = value(theirs.left());
    if (theirs.op() == Operation.Op.LENGTH) {
      return analysis.heap.length(before, left);
    }
    Value right = theirs.right();
    return analysis.bounded(
        before, analysis.arithmetic.reapply(theirs, left, right == null ? null : value(right)));
  }

  Region region(Region theirs) {
    Value base = theirs.base();
    if (theirs instanceof ElementRegion element) {
      Value key = element.key();
      return analysis.values.element(
          value(element.base()), element.aspect(), key == null ? null : value(key));
    }
    return analysis.values.field(
        base == null ? null : value(base), requireNonNull(theirs.field()), theirs.isStable());
  }

  /**
   * Narrows the path to where the facts hold; null if they cannot.
   *
   * @param selects whether the facts choose among several ways through the callee, so that blurred
   *     ones matter
   */
  @Nullable Assumed assume(PathState path, List<Fact> facts, boolean selects) {
    Assumed assumed = new Assumed();
    for (int i = 0; i < facts.size(); i++) {
      Symbol theirs = facts.get(i).symbol();
      Constraint constraint = facts.get(i).constraint();
      Value mine = value(theirs);
      ProgramState state = path.state();
      boolean blurred = constraint.basis() == Basis.BLURRED;
      ProgramState next =
          analysis.solver.constrain(
              state, mine, constraint.range(), blurred ? Basis.IMPLIED : constraint.basis());
      if (next == null) {
        return null;
      }
      path.moveTo(next);
      if (blurred) {
        blur(path, theirs, mine, selects, assumed);
      } else if (next != state && theirs.isInput() && constraint.basis() != Basis.IMPLIED) {
        count(state, theirs, mine, constraint.range(), assumed);
      } else if (theirs.isInput() && constraint.basis() != Basis.IMPLIED) {
        inherit(state, theirs, mine, assumed);
      }
    }
    return assumed;
  }

  private void blur(PathState path, Symbol theirs, Value given, boolean selects, Assumed assumed) {
    Value mine = Operation.withoutOffset(given);
    ProgramState state = path.state();
    Range known = analysis.solver.range(state, mine);
    if (theirs.isInput()) {
      assumed.approximations++;
      if (known.isSingle()
          && (selects || (known.is(0) && mine.sort().isReference()))
          && !(mine.sort().isReference() && known.is(1))) {
        assumed.doubts++;
      }
      if (selects) {
        assumed.settled |= conditionOn(theirs, mine).bit();
      }
    }
    if (!known.isSingle() && mine instanceof Symbol symbol && (selects || !theirs.isInput())) {
      path.moveTo(
          state.withConstraints(
              state.constraints().put(symbol, new Constraint(known, Basis.BLURRED))));
    }
  }

  /**
   * A fact that already holds may do so only because an earlier callee was assumed to go one way.
   */
  private static void inherit(ProgramState state, Symbol theirs, Value mine, Assumed assumed) {
    Origin origin = mine instanceof NullValue ? mine.origin() : null;
    Constraint known = mine instanceof Symbol symbol ? state.constraints().get(symbol) : null;
    if (origin != null) {
      assumed.settled |= origin.settledConditions();
      assumed.pending |= origin.conditions() >> Byte.SIZE;
    } else if (known != null
        && known.basis() == Basis.ASSUMED
        && !(mine.sort().isReference() && known.range().is(1))) {
      assumed.pending |=
          (theirs instanceof Parameter && mine.sort().isReference()
                  ? Condition.NULL_ARGUMENT
                  : conditionOn(theirs, mine))
              .bit();
    }
  }

  private void count(ProgramState state, Symbol theirs, Value mine, Range range, Assumed assumed) {
    boolean isReference = theirs.sort().isReference();
    if (isReference && range.is(1)) {
      assumed.doubts += analysis.forgetting.wasAbsent(state, mine) ? 1 : 0;
      return;
    }
    assumed.undecided++;
    assumed.stateful += readsHeap(theirs) ? 1 : 0;
    assumed.hidden += mine.isInput() ? 0 : 1;
    assumed.doubts += Solver.isBlurred(before, mine) ? 1 : 0;
    assumed.approximations += Branches.isExact(mine) ? 0 : 1;
    Condition condition = conditionOn(theirs, mine);
    if (isReference && theirs instanceof Parameter) {
      assumed.madeNull = mine;
      Origin suspicion = mine.origin();
      condition =
          suspicion == null || suspicion.cause() == Origin.Cause.RARE_MODEL
              ? Condition.NULL_ARGUMENT
              : Condition.ARGUMENT;
    }
    if (mine.isInput()) {
      assumed.pending |= condition.bit();
    } else {
      assumed.settled |= condition.bit();
    }
  }

  /**
   * A condition counts as one on arguments only while whoever calls this method is free to choose
   * the value.
   */
  private static Condition conditionOn(Symbol theirs, Value mine) {
    if (readsHeap(theirs)) {
      return Condition.STATE;
    }
    boolean isFree =
        (mine.isInput() || mine.isConstant())
            && !readsHeap(mine)
            && Operation.matching(theirs, Operation.Op.INSTANCE_OF) == null
            && Operation.matching(theirs, Operation.Op.SAME) == null;
    return isFree ? Condition.ARGUMENT : Condition.HIDDEN;
  }

  static boolean readsHeap(@Nullable Value value) {
    boolean isArgumentPart =
        value instanceof Content content
            && content.region() instanceof ElementRegion element
            && element.base() instanceof Parameter argument
            && (element.aspect().equals(ElementRegion.SIZE)
                || argument.sort().descriptor().startsWith("[")
                || Arithmetic.isString(argument));
    return (value instanceof Content && !isArgumentPart)
        || (value instanceof Operation operation
            && (readsHeap(operation.left()) || readsHeap(operation.right())));
  }
}
