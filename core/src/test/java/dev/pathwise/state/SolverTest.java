package dev.pathwise.state;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import dev.pathwise.adt.CollectionFactory;
import dev.pathwise.ir.Comparison;
import dev.pathwise.program.Answer;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Operation.Op;
import java.util.EnumSet;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/**
 * The solver against brute force. Each assignment of edge values to the variables takes one side of
 * each test; the solver must allow that path, and every value that the assignment gives on it.
 */
class SolverTest {
  private static final List<Long> INTS = edges(Integer.MIN_VALUE, Integer.MAX_VALUE);
  private static final List<Long> LONGS = edges(Long.MIN_VALUE, Long.MAX_VALUE);
  private static final TypeOracle NO_TYPES =
      new TypeOracle() {
        @Override
        public Answer isSubtype(String type, String supertype) {
          throw new AssertionError("numbers have no class");
        }

        @Override
        public boolean areDisjoint(String first, String second) {
          throw new AssertionError("numbers have no class");
        }
      };

  record Condition(Term left, Comparison comparison, Term right) {
    @Override
    public String toString() {
      return left + " " + comparison + " " + right;
    }
  }

  private static List<Long> edges(long min, long max) {
    return List.of(0L, 1L, -1L, 2L, -2L, 3L, 200L, max, min, max - 1, min + 1);
  }

  @Provide
  Arbitrary<List<Condition>> intPaths() {
    return paths(INTS);
  }

  @Provide
  Arbitrary<List<Condition>> longPaths() {
    return paths(LONGS);
  }

  private static Arbitrary<List<Condition>> paths(List<Long> edges) {
    Arbitrary<Term> literal = Arbitraries.of(edges).map(Term.Literal::new);
    Arbitrary<Term> variable = Arbitraries.of(0, 1).map(Term.Variable::new);
    Arbitrary<Term> offset =
        Combinators.combine(variable, Arbitraries.of(Op.ADD, Op.SUB), literal)
            .as(Term.Applied::new);
    Arbitrary<Term> simple = Arbitraries.oneOf(variable, literal, offset);
    Arbitrary<Op> operator = Arbitraries.of(EnumSet.range(Op.ADD, Op.CMP));
    Arbitrary<Term> applied = Combinators.combine(simple, operator, simple).as(Term.Applied::new);
    Arbitrary<Term> nested = Combinators.combine(applied, operator, simple).as(Term.Applied::new);
    Arbitrary<Term> narrowed =
        Combinators.combine(Arbitraries.of('B', 'S', 'C', 'I'), simple).as(Term.Narrowed::new);
    Arbitrary<Term> term = Arbitraries.oneOf(simple, simple, applied, nested, narrowed);
    return Combinators.combine(term, Arbitraries.of(Comparison.class), term)
        .as(Condition::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(4);
  }

  @Property(seed = "1", tries = 500, edgeCases = EdgeCasesMode.NONE)
  void neverRulesOutWhatIntsCanDo(@ForAll("intPaths") List<Condition> path) {
    Lists.cartesianProduct(INTS, INTS).forEach(variables -> new Run(variables, false).follow(path));
  }

  @Property(seed = "2", tries = 500, edgeCases = EdgeCasesMode.NONE)
  void neverRulesOutWhatLongsCanDo(@ForAll("longPaths") List<Condition> path) {
    Lists.cartesianProduct(LONGS, LONGS)
        .forEach(variables -> new Run(variables, true).follow(path));
  }

  @Test
  void seesPlainContradictions() {
    Run run = new Run(List.of(), false);
    Term x = new Term.Variable(0);
    Term y = new Term.Variable(1);
    ProgramState below = run.assume(run.state, x, Comparison.LT, y);
    assertThat(run.assume(below, y, Comparison.LE, x)).isNull();
    assertThat(run.assume(below, x, Comparison.EQ, new Term.Literal(Integer.MAX_VALUE))).isNull();
    assertThat(
            run.assume(below, new Term.Applied(x, Op.ADD, new Term.Literal(1)), Comparison.GT, y))
        .isNull();
    assertThat(run.assume(below, x, Comparison.NE, y)).isSameAs(below);
  }

  /** One concrete run, with the symbolic state of the path that it takes. */
  private static final class Run {
    private final ValueFactory values = new ValueFactory();
    private final Arithmetic arithmetic = new Arithmetic(values, NO_TYPES);
    private final Solver solver = new Solver(values, arithmetic, NO_TYPES);
    private final List<Long> variables;
    private final boolean isLong;
    private ProgramState state = ProgramState.initial(new CollectionFactory(), 0);

    Run(List<Long> variables, boolean isLong) {
      this.variables = variables;
      this.isLong = isLong;
    }

    void follow(List<Condition> path) {
      List<Condition> runnable = path.stream().filter(this::canRun).toList();
      for (Condition test : runnable) {
        Comparison taken = holds(test) ? test.comparison() : test.comparison().negate();
        state = assume(state, test.left(), taken, test.right());
        require(state != null, "the path is ruled out at", test);
      }
      for (Condition test : runnable) {
        require(allows(test.left()), "the range omits the value of", test.left());
        require(allows(test.right()), "the range omits the value of", test.right());
        // The extreme longs stand for all that lies beyond them.
        long difference = LongMath.saturatedSubtract(run(test.left()), run(test.right()));
        require(
            solver.difference(state, build(test.left()), build(test.right())).contains(difference),
            "the range omits the difference of the sides of",
            test);
      }
      for (int index = 0; index < variables.size(); index++) {
        require(allows(new Term.Variable(index)), "the range omits the value of variable", index);
      }
    }

    ProgramState assume(ProgramState before, Term left, Comparison comparison, Term right) {
      if (!isLong) {
        return solver.compare(before, comparison, build(left), build(right), Basis.TESTED);
      }
      // Bytecode compares longs by the sign of their difference.
      Value sign = arithmetic.binary(Op.CMP, build(left), build(right), true);
      return solver.compare(before, comparison, sign, values.integer(0), Basis.TESTED);
    }

    private boolean canRun(Condition test) {
      try {
        holds(test);
        return true;
      } catch (ArithmeticException e) {
        return false;
      }
    }

    private boolean holds(Condition test) {
      long a = run(test.left());
      long b = run(test.right());
      return switch (test.comparison()) {
        case EQ -> a == b;
        case NE -> a != b;
        case LT -> a < b;
        case GE -> a >= b;
        case GT -> a > b;
        case LE -> a <= b;
      };
    }

    private boolean allows(Term term) {
      return solver.range(state, build(term)).contains(run(term));
    }

    private long run(Term term) {
      return term.run(variables, isLong);
    }

    private Value build(Term term) {
      return term.build(values, arithmetic, isLong);
    }

    private void require(boolean condition, String fault, Object subject) {
      if (!condition) {
        throw new AssertionError("with variables " + variables + ", " + fault + " " + subject);
      }
    }
  }
}
