package dev.pathwise.testkit;

import dev.pathwise.checker.Call;
import dev.pathwise.checker.CallMatcher;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Report;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Rule;
import dev.pathwise.state.Range;
import java.util.List;

/** Answers {@link Probe} calls, each with a finding whose message is the answer. */
final class ProbeChecker implements Checker {
  static final Rule RULE =
      new Rule(
          "probe",
          "What the engine knows at a line",
          "Answers the testkit's probes.",
          0,
          Rule.Category.OPTIONAL,
          "",
          "");

  private record Possible(Place place, boolean truth) {}

  @Override
  public List<Rule> rules() {
    return List.of(RULE);
  }

  @Override
  public void register(Subscriptions on) {
    on.beforeCall(CallMatcher.method(Probe.class.getName(), "eval"), ProbeChecker::eval);
    on.beforeCall(
        CallMatcher.method(Probe.class.getName(), "reached"),
        (call, context) -> {
          if (!context.isReplayed()) {
            answer("REACHED", context);
          }
        });
  }

  private static void eval(Call call, CheckerContext context) {
    if (context.isReplayed()) {
      return;
    }
    Possible holds = new Possible(context.site().place(), true);
    Possible fails = new Possible(context.site().place(), false);
    Range condition = context.range(call.argument(0));
    if (!condition.is(0)) {
      context.witness(holds);
    }
    if (condition.contains(0)) {
      context.witness(fails);
    }
    answer("TRUE", context).unless(fails);
    answer("FALSE", context).unless(holds);
    answer("UNKNOWN", context).onlyIf(holds).onlyIf(fails);
  }

  private static Report answer(String answer, CheckerContext context) {
    return context.report(RULE, Confidence.HIGH, "a probe asks", answer).named(answer);
  }
}
