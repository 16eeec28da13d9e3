package dev.pathwise.engine;

import static dev.pathwise.ir.Casting.cast;
import static java.util.Objects.requireNonNull;

import dev.pathwise.engine.Summary.Fact;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.EnumValue;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Origin.Condition;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Region;
import dev.pathwise.state.Solver;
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
              ? analysis.heap.load(
                  before, region(cast(theirs, Content.class).region()), theirs.sort())
              : values.conjure(name(theirs), theirs.sort());
      case OPERATION -> operation(cast(theirs, Operation.class));
      default -> values.conjure(name(theirs), theirs.sort());
    };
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
      }
    }
    return assumed;
  }

  private void blur(PathState path, Symbol theirs, Value mine, boolean selects, Assumed assumed) {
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
        assumed.settled |= (readsHeap(theirs) ? Condition.STATE : Condition.ARGUMENT).bit();
      }
    }
    if (!known.isSingle() && mine instanceof Symbol symbol && (selects || !theirs.isInput())) {
      path.moveTo(
          state.withConstraints(
              state.constraints().put(symbol, new Constraint(known, Basis.BLURRED))));
    }
  }

  private static void count(
      ProgramState state, Symbol theirs, Value mine, Range range, Assumed assumed) {
    boolean isReference = theirs.sort().isReference();
    if (isReference && range.is(1)) {
      return;
    }
    assumed.undecided++;
    assumed.hidden += mine.isInput() ? 0 : 1;
    assumed.doubts += Solver.isBlurred(state, mine) ? 1 : 0;
    assumed.approximations += Branches.isExact(mine) ? 0 : 1;
    Condition condition = readsHeap(theirs) ? Condition.STATE : Condition.ARGUMENT;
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

  static boolean readsHeap(@Nullable Value value) {
    boolean isArgumentPart =
        value instanceof Content content
            && content.region() instanceof ElementRegion element
            && element.aspect().equals(ElementRegion.ELEMENT)
            && element.base().sort().descriptor().startsWith("[")
            && element.base() instanceof Parameter;
    return (value instanceof Content && !isArgumentPart)
        || (value instanceof Operation operation
            && (readsHeap(operation.left()) || readsHeap(operation.right())));
  }
}
