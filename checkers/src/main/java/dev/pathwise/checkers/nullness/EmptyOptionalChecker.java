package dev.pathwise.checkers.nullness;

import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Dereference;
import dev.pathwise.checker.Evidence;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.grading.BadValues;
import dev.pathwise.finding.Rule;
import dev.pathwise.state.Value;
import java.util.List;

/** Reports {@code get()} on an {@code Optional} that something says is empty. */
public final class EmptyOptionalChecker implements Checker {
  private static final Rule RULE =
      new Rule(
          "empty-optional",
          "The value of an empty Optional is read",
          """
      `get()` is called on an `Optional` that is empty on some path, so the program throws \
      `NoSuchElementException`. `orElseThrow()` states that the author expects a value, and is \
      not reported.""",
          252,
          Rule.Category.BUG,
          """
      String title(Optional<String> name) {
        return name.isEmpty() ? name.get() : "untitled";
      }
      """,
          """
      String title(Optional<String> name) {
        return name.isPresent() ? name.get() : "untitled";
      }
      """);

  @Override
  public List<Rule> rules() {
    return List.of(RULE);
  }

  @Override
  public void register(Subscriptions on) {
    on.before(Dereference.class, EmptyOptionalChecker::check);
  }

  private static void check(Dereference use, CheckerContext context) {
    Value content = use.value();
    Evidence evidence = use.use() == Dereference.Use.UNWRAP ? context.evidence(content) : null;
    if (evidence != null && !context.isExpected("java/util/NoSuchElementException")) {
      String message =
          "`"
              + use.member()
              + "` is called on "
              + context.quote(content, "an `Optional`")
              + ", but "
              + BadValues.cause(evidence, "an empty one");
      BadValues.grade(evidence, content, context)
          .report(context, RULE, message)
          .about(content)
          .causedBy(BadValues.causeKey(evidence, context.nameOf(content)));
    }
  }
}
