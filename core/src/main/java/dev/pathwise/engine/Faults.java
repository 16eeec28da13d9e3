package dev.pathwise.engine;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Cast;
import dev.pathwise.checker.Dereference;
import dev.pathwise.checker.Division;
import dev.pathwise.checker.Event;
import dev.pathwise.checker.Indexing;
import dev.pathwise.ir.Comparison;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.program.Answer;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Content;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Solver;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs the operations that can fail: shows each to the checkers, then goes on as if it had
 * succeeded. Each method returns false if the path ends.
 */
final class Faults {
  private static final String NULL_POINTER = "java/lang/NullPointerException";

  private final Analysis analysis;

  private @Nullable Boolean runsInConstructor;

  /** The values that have got past a cast, which no state records. */
  private final Set<Value> cast = new HashSet<>(2);

  Faults(Analysis analysis) {
    this.analysis = analysis;
  }

  boolean dereference(PathState path, Value value, Dereference.Use use, String member) {
    if (!analysis.solver.range(path.state(), value).is(1)) {
      return run(path, new Dereference(value, use, member));
    }
    if (value instanceof Content content
        && content.region().isStable()
        && content.region().base() instanceof Parameter base
        && base.index() == 0
        && value.sort().bounds().is(1)
        && runsInConstructor()
        && !testsField(content.region().field())) {
      analysis.probes.keep(path, new Dereference(value, use, member), Dereference.class, null);
    }
    return true;
  }

  boolean run(PathState path, Event event) {
    if (isSafe(path.state(), event)) {
      return true;
    }
    analysis.mayFail = true;
    if (!check(path, event, null)) {
      return false;
    }
    ProgramState survived = survive(path.state(), event);
    analysis.exceptions.fault(path, exception(event), survived == null);
    if (!path.narrowTo(survived)) {
      analysis.exits.failed(path, exception(event));
      return false;
    }
    if (event instanceof Cast passed) {
      cast.add(passed.value());
    }
    if (path.guesses().approximations() == 0 && !isSurvivalExact(event)) {
      path.approximate(analysis.instruction);
    }
    if (event instanceof Dereference dereference && dereference.use() != Dereference.Use.UNWRAP) {
      path.log(Trail.Entry.DEREFERENCE, analysis.instruction, dereference.value(), null);
    }
    return true;
  }

  /** Whether the value is a type test that an earlier cast, or the declared type, may settle. */
  boolean isSettledTypeTest(Value value) {
    Operation negation = Operation.matching(value, Operation.Op.IS_ZERO);
    Operation test =
        Operation.matching(negation == null ? value : negation.left(), Operation.Op.INSTANCE_OF);
    return test != null
        && (cast.contains(test.left())
            || (test.left().sort().isReference()
                && analysis.view.areDisjoint(test.left().sort().type(), test.tag())));
  }

  /** Whether the state says exactly which inputs get past the event. */
  static boolean isSurvivalExact(Event event) {
    if (event instanceof Indexing indexing) {
      return indexing.limit().isConstant() && Branches.isExact(indexing.index());
    }
    return !(event instanceof Division division) || Branches.isExact(division.divisor());
  }

  /** Shows an event, which may be a callee's, to the checkers and keeps it for the callers. */
  boolean check(PathState path, Event event, Checkers.@Nullable Replay replay) {
    List<Registry.Listener<Event>> listeners = analysis.view.registry().listeners(event);
    if (listeners.isEmpty()) {
      return true;
    }
    analysis.probes.keep(path, event, event.getClass(), replay);
    return analysis.checkers.tell(listeners, event, path, replay);
  }

  boolean isSafe(ProgramState state, Event event) {
    Solver solver = analysis.solver;
    if (event instanceof Dereference dereference) {
      return solver.range(state, dereference.value()).is(1);
    }
    if (event instanceof Division division) {
      return !solver.range(state, division.divisor()).contains(0);
    }
    if (event instanceof Cast cast) {
      return isInstance(state, cast.value(), cast.type()) == Answer.YES
          || solver.range(state, cast.value()).is(0);
    }
    return event instanceof Indexing indexing
        && solver.range(state, indexing.index()).min() >= 0
        && solver.difference(state, indexing.index(), indexing.limit()).max()
            < (indexing.inclusive() ? 1 : 0);
  }

  /** Whether the value, if it is not null, is of the type. */
  Answer isInstance(ProgramState state, Value value, String type) {
    Sort sort = value.sort();
    Answer declared =
        sort.isReference() ? analysis.view.isSubtype(sort.type(), type) : Answer.UNKNOWN;
    if (declared == Answer.YES || sort.exact()) {
      return declared;
    }
    Range known = analysis.solver.range(state, analysis.arithmetic.instanceOf(value, type));
    return known.is(1) ? Answer.YES : known.is(0) ? Answer.NO : Answer.UNKNOWN;
  }

  /** The state in which the event succeeds; null if it cannot. */
  @Nullable ProgramState survive(ProgramState state, Event event) {
    Solver solver = analysis.solver;
    if (event instanceof Dereference dereference) {
      return solver.constrain(state, dereference.value(), Range.ONE, Basis.IMPLIED);
    }
    if (event instanceof Division division) {
      return solver.constrain(state, division.divisor(), Range.NON_ZERO, Basis.IMPLIED);
    }
    if (event instanceof Cast cast) {
      return isInstance(state, cast.value(), cast.type()) == Answer.NO
          ? solver.constrain(state, cast.value(), Range.ZERO, Basis.IMPLIED)
          : state;
    }
    if (!(event instanceof Indexing indexing)) {
      return state;
    }
    Value index = indexing.index();
    int slack = indexing.inclusive() ? 0 : 1;
    if (solver.range(state, index).max() < 0
        || solver.difference(state, index, indexing.limit()).min() > -slack) {
      return null;
    }
    // Relating every index to its array would cost more states than it saves.
    if (indexing.limit() instanceof IntValue limit) {
      return solver.constrain(state, index, Range.of(0, limit.value() - slack), Basis.IMPLIED);
    }
    ProgramState within =
        solver.testedDifference(state, index, indexing.limit()) == null
            ? state
            : solver.compare(
                state,
                indexing.inclusive() ? Comparison.LE : Comparison.LT,
                index,
                indexing.limit(),
                Basis.IMPLIED);
    return within == null || index.origin() == null
        ? within
        : solver.constrain(within, index, Range.NON_NEGATIVE, Basis.IMPLIED);
  }

  /** The class of the exception that the event throws when it fails. */
  static String exception(Event event) {
    if (event instanceof Dereference dereference) {
      return dereference.use() == Dereference.Use.UNWRAP
          ? "java/util/NoSuchElementException"
          : NULL_POINTER;
    }
    if (event instanceof Indexing indexing) {
      return indexing.member().isEmpty()
          ? "java/lang/ArrayIndexOutOfBoundsException"
          : "java/lang/IndexOutOfBoundsException";
    }
    return event instanceof Division
        ? "java/lang/ArithmeticException"
        : "java/lang/ClassCastException";
  }

  /**
   * Whether a constructor calls this method, which may then see a final field that is not set yet.
   */
  private boolean runsInConstructor() {
    if (runsInConstructor == null) {
      MethodInfo method = analysis.method;
      runsInConstructor =
          !method.isStatic()
              && !method.isConstructor()
              && Iterables.any(
                  method.owner().methods(),
                  other ->
                      other.isConstructor()
                          && Iterables.any(
                              analysis.view.code(other).calls(),
                              site -> site.method().equals(method.ref())));
    }
    return runsInConstructor;
  }

  /** Whether the method tests the field for null, which paths that take it to be set pass over. */
  private boolean testsField(@Nullable FieldRef field) {
    return Iterables.any(
        analysis.method.code().reads(), read -> read.tested() && read.field().equals(field));
  }
}
