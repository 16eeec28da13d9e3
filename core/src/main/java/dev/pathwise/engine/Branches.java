package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.pathwise.checker.Assumption;
import dev.pathwise.checker.Guesses;
import dev.pathwise.ir.Comparison;
import dev.pathwise.ir.If;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.NullLiteral;
import dev.pathwise.ir.Primitive;
import dev.pathwise.ir.Switch;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.FieldInfo;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Operation.Op;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Region;
import dev.pathwise.state.Solver;
import dev.pathwise.state.Sort;
import dev.pathwise.state.StringValue;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sends a path down each side of a branch that it can take, and counts what that assumes. */
@SuppressWarnings("ReferenceEquality") // An unchanged state is the same object.
final class Branches {
  private final Analysis analysis;

  Branches(Analysis analysis) {
    this.analysis = analysis;
  }

  void test(If test, PathState path) {
    ProgramState state = path.state();
    Value left = analysis.evaluate(state, test.left());
    Value right = analysis.evaluate(state, test.right());
    ProgramState whenTrue = assume(state, test, test.comparison(), left, right, test.whenTrue());
    ProgramState whenFalse =
        whenTrue == state
            ? null
            : assume(state, test, test.comparison().negate(), left, right, test.whenFalse());
    if (whenTrue != null && whenFalse != null && isHashedCase(state, left)) {
      whenTrue = test.comparison() == Comparison.NE ? whenTrue : null;
      whenFalse = test.comparison() == Comparison.NE ? null : whenFalse;
    }
    boolean forks = whenTrue != null && whenFalse != null;
    if (whenTrue != null) {
      take(forks ? path.fork() : path, whenTrue, test, true, left, right, forks);
    }
    if (whenFalse != null) {
      take(path, whenFalse, test, false, left, right, forks);
    }
  }

  private @Nullable ProgramState assume(
      ProgramState state, If test, Comparison comparison, Value left, Value right, int target) {
    boolean isNullTest = test.left() instanceof NullLiteral || test.right() instanceof NullLiteral;
    // Running out of elements is no sign that the author thought of there being none.
    boolean ranOut =
        test.type() == Primitive.INT
            && analysis.explorer.leavesLoop(target)
            && analysis.block.loop() != null;
    Basis basis =
        isNoEvidence(test, left)
                || ranOut
                || analysis.strided.contains(left)
                || (test.type() == Primitive.REFERENCE && !isNullTest)
            ? Basis.ASSUMED
            : Basis.TESTED;
    if (test.type() != Primitive.REFERENCE) {
      return analysis.solver.compare(state, comparison, left, right, basis);
    }
    boolean equal = comparison == Comparison.EQ;
    if (isNullTest) {
      return analysis.solver.constrain(
          state,
          test.left() instanceof NullLiteral ? right : left,
          equal ? Range.ZERO : Range.ONE,
          basis);
    }
    return analysis.solver.constrain(
        state, analysis.arithmetic.same(left, right), equal ? Range.ONE : Range.ZERO, basis);
  }

  private void take(
      PathState path,
      ProgramState next,
      If test,
      boolean holds,
      Value left,
      Value right,
      boolean forks) {
    ProgramState before = path.state();
    int target = holds ? test.whenTrue() : test.whenFalse();
    Comparison comparison = holds ? test.comparison() : test.comparison().negate();
    Symbol tested = isNoEvidence(test, left) ? null : foundNull(next, test, left, right);
    path.moveTo(
        tested == null
            ? next
            : next.withConstraints(
                next.constraints().put(tested, new Constraint(Range.ZERO, Basis.TESTED))));
    if (test.type() == Primitive.REFERENCE && comparison == Comparison.EQ) {
      unify(path, left, right);
    }
    Trail.Taken taken = new Trail.Taken(holds, left, right);
    if (forks) {
      boolean isLoopTest =
          analysis.explorer.leavesLoop(test.whenTrue())
                  != analysis.explorer.leavesLoop(test.whenFalse())
              && analysis.block.loop() != null;
      boolean doubted =
          Solver.isBlurred(before, left)
              || Solver.isBlurred(before, right)
              || (!isLoopTest && right.isConstant() && contradictsEarlierTest(path, left));
      boolean counts =
          isLoopTest && test.type() == Primitive.INT && !left.sort().descriptor().equals("Z");
      boolean approximate =
          !isExact(left)
              || !isExact(right)
              || (!left.isConstant() && !right.isConstant())
              || analysis.faults.isSettledTypeTest(left)
              || (analysis.joinsObjects && !(isVisible(left) && isVisible(right)));
      path.guess(
          Trail.Entry.BRANCH,
          test,
          tested,
          taken,
          Guesses.NONE
              .plusBranches(counts ? 0 : 1)
              .plusHidden(counts || (isVisible(left) && isVisible(right)) ? 0 : 1)
              .plusDoubts(doubted ? 1 : 0)
              .plusSkippedLoops(analysis.explorer.skipsLoop(target) ? 1 : 0)
              .plusApproximations(approximate ? 1 : 0)
              .plusStateful(!counts && (isState(left) || isState(right)) ? 1 : 0));
      List<Registry.Listener<Assumption>> listeners = analysis.view.registry().assumptions;
      if (!listeners.isEmpty()
          && !analysis.checkers.tell(
              listeners, new Assumption(left, comparison, right), path, null)) {
        return;
      }
    } else if (tested != null) {
      path.log(Trail.Entry.BRANCH, test, tested, taken);
    }
    analysis.explorer.jump(path, target);
  }

  /** Whether the test says nothing of what the author expects of the value. */
  private boolean isNoEvidence(If test, Value value) {
    return test.isSynthetic() || asksAboutResult(test, value);
  }

  /**
   * Whether the test is of a call's result that on this path happens to be a parameter. The author
   * doubts the callee, not the parameter.
   */
  private boolean asksAboutResult(If test, Value value) {
    return value instanceof Parameter
        && test.type() == Primitive.REFERENCE
        && Iterables.any(
            analysis.block.instructions(),
            earlier -> earlier instanceof Invoke && test.left().equals(earlier.result()));
  }

  /** The symbol that the test asks about and that is null, or zero, on this side. */
  private @Nullable Symbol foundNull(ProgramState state, If test, Value left, Value right) {
    Value subject = test.left() instanceof Local ? left : right;
    if (test.left() instanceof Local && test.right() instanceof Local) {
      return null;
    }
    while (subject instanceof Operation operation
        && (operation.op() == Op.IS_ZERO
            || (operation.op() == Op.CMP && requireNonNull(operation.right()).isConstant()))) {
      subject = operation.left();
    }
    if (!(subject instanceof Symbol symbol)) {
      return null;
    }
    Constraint constraint = state.constraints().get(symbol);
    boolean asked =
        test.type() == Primitive.REFERENCE
            ? left instanceof NullValue || right instanceof NullValue
            : constraint != null
                && constraint.basis() == Basis.TESTED
                && !symbol.sort().descriptor().equals("Z");
    return asked && constraint != null && constraint.range().is(0) ? symbol : null;
  }

  /** Two names for one object would let a write through one be missed through the other. */
  private void unify(PathState path, Value left, Value right) {
    if (left instanceof Conjured one
        && right instanceof Symbol other
        && (one.isTracked() || other.isTracked())) {
      analysis.forgetting.expose(path, one);
      analysis.forgetting.expose(path, other);
    }
    if (left instanceof Parameter && right instanceof Parameter) {
      for (int slot = 0; slot < path.state().slotCount(); slot++) {
        if (path.state().local(slot) == right) {
          path.moveTo(path.state().withLocal(slot, left));
        }
      }
    }
  }

  /**
   * Whether the path tested the same field or getter before a call that may have changed it, and
   * went the other way. Most calls change nothing.
   */
  private boolean contradictsEarlierTest(PathState path, Value value) {
    Region region = analysis.forgetting.sourceOf(value);
    if (region == null || value.isInput()) {
      return false;
    }
    for (Trail at = path.trail(); at != null; at = at.previous()) {
      if (at.detail() instanceof Trail.Taken earlier
          && earlier.left() != value
          && analysis.forgetting.sourceOf(earlier.left()) == region) {
        return analysis
            .solver
            .range(at.state(), earlier.left())
            .intersect(analysis.solver.range(path.state(), value))
            .isEmpty();
      }
    }
    return false;
  }

  /**
   * Whether a string switch confirms the case that its hash chose; a collision is not worth a path.
   */
  private boolean isHashedCase(ProgramState state, Value test) {
    return test instanceof Operation equal
        && equal.op() == Op.EQUAL
        && equal.right() instanceof StringValue label
        && equal.left() instanceof Symbol text
        && text.isBase()
        && analysis
            .solver
            .range(state, analysis.heap.load(state, text, "hashCode()I", null, Sort.INT))
            .is(label.value().hashCode());
  }

  /** Whether the value is a field's, or computed from one. */
  private static boolean isState(@Nullable Value value) {
    if (value instanceof Operation operation) {
      return isState(operation.left()) || isState(operation.right());
    }
    return value instanceof Content content
        && (content.region().field() != null
            || (Binding.readsHeap(content) && content.region().base() instanceof Parameter)
            || (content.region() instanceof ElementRegion part
                && !part.isAnswer()
                && isState(part.base())));
  }

  private static boolean isVisible(Value value) {
    return value.isConstant() || value.isInput();
  }

  /** Whether the solver decides tests of the value against constants exactly. */
  static boolean isExact(Value value) {
    // An unknown index into an array made here picks among known elements.
    if (value instanceof Content content
        && content.region() instanceof ElementRegion element
        && element.base() instanceof Allocation
        && element.key() instanceof Symbol
        && element.aspect().equals(ElementRegion.ELEMENT)) {
      return false;
    }
    // The solver does not tie the result of getClass() to what it knows of the object's type.
    if (value instanceof Content content
        && content.region() instanceof ElementRegion answer
        && answer.aspect().startsWith("getClass(")) {
      return false;
    }
    if (!(value instanceof Operation operation)) {
      return !(value instanceof Conjured)
          || value.sort().isReference()
          || value.sort().descriptor().equals("Z");
    }
    return switch (operation.op()) {
      case IS_ZERO, INSTANCE_OF, UNBOX, LENGTH, ORDINAL -> isExact(operation.left());
      case ADD, CMP, EQUAL, SAME ->
          requireNonNull(operation.right()).isConstant() && isExact(operation.left());
      default -> false;
    };
  }

  void select(Switch selection, PathState path) {
    ProgramState state = path.state();
    Value selector = analysis.evaluate(state, selection.selector());
    List<String> constants = List.of();
    Map<Integer, String> names = null;
    FieldInfo switchMap =
        selection.switchMap() == null ? null : analysis.view.field(selection.switchMap());
    ClassInfo type = switchMap == null ? null : switchedEnum();
    if (switchMap != null && type != null && !type.enumConstants().isEmpty()) {
      names = switchMap.switchCases();
      constants = type.enumConstants();
      state =
          analysis.solver.constrain(
              state, selector, Range.of(0, constants.size() - 1), Basis.IMPLIED);
    } else if (selection.switchMap() != null) {
      selector = analysis.conjure(0, Sort.INT);
    }
    if (state == null) {
      return;
    }
    Range possible = analysis.solver.range(state, selector);
    Map<Integer, Range> keys = new LinkedHashMap<>();
    Range others = possible;
    List<Integer> labels = new ArrayList<>();
    for (int i = 0; i < selection.caseCount(); i++) {
      int key =
          names == null
              ? selection.key(i)
              : constants.indexOf(names.getOrDefault(selection.key(i), ""));
      if (possible.contains(key) && selection.target(i) != selection.otherwise()) {
        keys.merge(selection.target(i), Range.of(key), Range::union);
        labels.add(key);
        others = others.intersect(Range.of(key).complement());
      }
    }
    if (!others.isEmpty()) {
      keys.put(selection.otherwise(), others);
    }
    Guesses guess =
        Guesses.NONE
            .plusBranches(1)
            .plusHidden(isVisible(selector) ? 0 : 1)
            .plusDoubts(Solver.isBlurred(state, selector) ? 1 : 0)
            .plusApproximations(isExact(selector) ? 0 : 1)
            .plusStateful(Binding.readsHeap(selector) ? 1 : 0);
    for (Map.Entry<Integer, Range> entry : keys.entrySet()) {
      PathState taken = path.fork();
      if (taken.narrowTo(
          analysis.solver.constrain(
              state,
              selector,
              entry.getValue(),
              entry.getKey() == selection.otherwise()
                      && Iterables.any(labels, label -> entry.getValue().contains(label))
                  ? Basis.BLURRED
                  : Basis.ASSUMED))) {
        if (keys.size() > 1) {
          long key = entry.getValue().min();
          taken.guess(
              Trail.Entry.BRANCH,
              selection,
              null,
              entry.getKey() == selection.otherwise()
                  ? "no case matches"
                  : names == null
                      ? "the case is " + key
                      : "the case is `" + constants.get((int) key) + "`",
              guess);
        }
        analysis.explorer.jump(taken, entry.getKey());
      }
    }
  }

  /** The enum whose {@code ordinal()} a switch selects on. */
  private @Nullable ClassInfo switchedEnum() {
    for (Instruction instruction : Lists.reverse(analysis.block.instructions())) {
      if (instruction instanceof Invoke invoke && invoke.method().name().equals("ordinal")) {
        return analysis.view.find(invoke.method().owner());
      }
    }
    return null;
  }
}
