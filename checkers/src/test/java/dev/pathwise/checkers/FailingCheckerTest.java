package dev.pathwise.checkers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pathwise.checker.Checker;
import dev.pathwise.checker.Division;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.values.DivisionByZeroChecker;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Rule;
import dev.pathwise.testkit.CheckerTester;
import dev.pathwise.testkit.Outcome;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FailingCheckerTest {
  private record Faulty(Consumer<Subscriptions> subscribe) implements Checker {
    @Override
    public List<Rule> rules() {
      return List.of(new Rule("faulty", "Fails", "", 0, Rule.Category.BUG, "", ""));
    }

    @Override
    public void register(Subscriptions on) {
      subscribe.accept(on);
    }
  }

  static Stream<Named<Faulty>> faults() {
    return Stream.of(
        Named.of("on entry", new Faulty(on -> on.methodEntry((arguments, context) -> fail()))),
        Named.of(
            "on the event that another reports",
            new Faulty(on -> on.before(Division.class, (division, context) -> fail()))),
        Named.of("on exit", new Faulty(on -> on.methodExit((exit, context) -> fail()))),
        Named.of("at the end", new Faulty(on -> on.endOfProgram(program -> fail()))),
        Named.of(
            "with a stack overflow",
            new Faulty(
                on ->
                    on.methodEntry(
                        (arguments, context) -> {
                          throw new StackOverflowError("out of order");
                        }))));
  }

  private static void fail() {
    throw new IllegalStateException("out of order");
  }

  @Test
  void oneThatCannotStartStopsTheScanByName() {
    CheckerTester tester = CheckerTester.of(new Faulty(on -> fail()));
    assertThatThrownBy(() -> tester.analyze("class Empty {}"))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(Faulty.class.getName(), "out of order");
  }

  @ParameterizedTest
  @MethodSource("faults")
  void itIsNamedAndTheOthersFindingsSurvive(Faulty faulty) {
    Outcome outcome =
        CheckerTester.of(faulty, new DivisionByZeroChecker())
            .analyze("class Split { int share(int total) { int ways = 0; return total / ways; } }");

    assertThat(outcome.findings()).extracting(Finding::rule).containsExactly("division-by-zero");
    assertThat(outcome.problems())
        .isNotEmpty()
        .allSatisfy(
            problem -> {
              assertThat(problem.level()).isEqualTo(Problem.Level.ERROR);
              assertThat(problem.message()).contains(Faulty.class.getName(), "out of order");
            });
  }
}
