package dev.pathwise.checkers.taint;

import static dev.pathwise.ir.Casting.dynCast;
import static dev.pathwise.ir.Casting.isa;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import dev.pathwise.adt.PersistentMap;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.CallMatcher;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Derivation;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.Report;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.checkers.grading.Grade;
import dev.pathwise.finding.Rule;
import dev.pathwise.ir.Types;
import dev.pathwise.model.Effect;
import dev.pathwise.model.EffectKind;
import dev.pathwise.program.Answer;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.MapTrait;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.StringValue;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Traits;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueTrait;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows remote input from the calls and parameters that bring it in to the calls that must not
 * get it.
 */
public final class TaintChecker implements Checker {
  /** Remote data from {@code source}, made safe for the rules in {@code safeFor} only. */
  private record Taint(String source, Value root, Set<String> safeFor) {}

  /**
   * Tests in callees that the analysis cannot see into, beyond which one is likely to be a
   * validation.
   */
  private static final int MAX_HIDDEN = 1;

  /** Tests of the program's own settings, beyond which one is likely to keep strangers out. */
  private static final int MAX_STATEFUL = 2;

  private static final MapTrait<Value, Taint> TAINTED = Traits.unionMap("tainted values");

  /** Writers and streams whose every write is a sink of the rule. */
  private static final MapTrait<Value, String> OUTPUTS = Traits.unionMap("output channels");

  /** Whether the response is declared to be of a type that browsers do not run. */
  private static final ValueTrait<Boolean> INERT_RESPONSE = Traits.value("inert response", false);

  @Override
  public List<Rule> rules() {
    return List.copyOf(TaintRules.BY_ID.values());
  }

  @Override
  public void register(Subscriptions on) {
    CallMatcher sources = CallMatcher.modelled(EffectKind.SOURCE);
    if (!on.isUsed(sources)) {
      return;
    }
    on.methodEntry(TaintChecker::taintAnnotatedParameters);
    on.produced(sources, TaintChecker::taintSource);
    on.produced(CallMatcher.modelled(EffectKind.OUTPUT), TaintChecker::markOutput);
    on.afterCall(CallMatcher.tagged("content-type"), TaintChecker::noteContentType);
    on.derivation(TaintChecker::propagate);
    on.beforeCall(CallMatcher.modelled(EffectKind.SINK), TaintChecker::checkSink);
    on.beforeCall(CallMatcher.modelled(EffectKind.WRITES), TaintChecker::checkWrite);
    on.deadSymbols(
        (isDead, context) -> {
          ProgramState state = context.state();
          context.transition(
              state
                  .set(TAINTED, state.get(TAINTED).removeIf((value, taint) -> isDead.test(value)))
                  .set(OUTPUTS, state.get(OUTPUTS).removeIf((value, rule) -> isDead.test(value))));
        });
  }

  private static void taintAnnotatedParameters(List<Value> arguments, CheckerContext context) {
    MethodInfo method = context.method();
    int receivers = method.isStatic() ? 0 : 1;
    for (int i = receivers; i < arguments.size(); i++) {
      for (String annotation :
          Iterables.concat(method.parameterAnnotations(i - receivers), method.annotations())) {
        if (context.program().annotationModel(annotation).has(EffectKind.SOURCE)) {
          taint(arguments.get(i), "@" + Types.simpleName(annotation), Set.of(), context);
        }
      }
    }
  }

  private static void taintSource(Call call, CheckerContext context) {
    for (Effect source : call.model().all(EffectKind.SOURCE)) {
      Effect sanitizes = call.model().first(EffectKind.SANITIZES);
      taint(
          call.at(source.slot(0)),
          call.display(),
          sanitizes == null ? Set.of() : Set.copyOf(sanitizes.words()),
          context);
    }
  }

  private static void taint(
      @Nullable Value value, String source, Set<String> safeFor, CheckerContext context) {
    if (value != null && canCarryText(value, context)) {
      context.transition(context.state().put(TAINTED, value, new Taint(source, value, safeFor)));
      context.note(value, "`" + source + "` brings in remote input");
    }
  }

  /**
   * Numbers, flags, enum constants, dates and identifiers hold no text of the sender's choosing.
   */
  private static boolean canCarryText(Value value, CheckerContext context) {
    return isa(value, Symbol.class)
        && value.sort().isReference()
        && !Iterables.any(
            TaintRules.TEXTLESS,
            type -> context.program().isSubtype(value.sort().type(), type) == Answer.YES);
  }

  private static void noteContentType(Call call, CheckerContext context) {
    StringValue type = dynCast(call.argument(0), StringValue.class);
    context.transition(
        context
            .state()
            .set(
                INERT_RESPONSE,
                type != null && !type.value().contains("html") && !type.value().contains("svg")));
  }

  private static void markOutput(Call call, CheckerContext context) {
    Value channel = call.product();
    if (channel != null) {
      context.transition(
          context
              .state()
              .put(
                  OUTPUTS, channel, requireNonNull(call.model().first(EffectKind.OUTPUT)).word(0)));
    }
  }

  /** What is read out of a tainted container or object is tainted too. */
  private static @Nullable Taint taintOf(Value value, CheckerContext context) {
    PersistentMap<Value, Taint> tainted = context.state().get(TAINTED);
    for (Value at = tainted.isEmpty() ? null : value; at != null; at = Derivation.containerOf(at)) {
      Taint taint = tainted.get(at);
      if (taint != null) {
        return canCarryText(value, context) && !context.isVetted(value) ? taint : null;
      }
    }
    return null;
  }

  private static void propagate(Derivation flow, CheckerContext context) {
    Taint incoming = taintOf(flow.from(), context);
    if (incoming == null || !canCarryText(flow.to(), context)) {
      return;
    }
    Set<String> safeFor = Sets.union(incoming.safeFor(), flow.safeFor());
    Taint earlier = context.state().get(TAINTED, flow.to());
    Taint first = earlier == null ? incoming : earlier;
    context.transition(
        context
            .state()
            .put(
                TAINTED,
                flow.to(),
                new Taint(
                    first.source(),
                    first.root(),
                    ImmutableSet.copyOf(
                        earlier == null
                            ? safeFor
                            : Sets.intersection(safeFor, earlier.safeFor())))));
  }

  private static void checkSink(Call call, CheckerContext context) {
    for (Effect sink : call.model().all(EffectKind.SINK)) {
      check(call, sink, sink.word(0), context);
    }
  }

  private static void checkWrite(Call call, CheckerContext context) {
    PersistentMap<Value, String> outputs = context.state().get(OUTPUTS);
    for (Value at = outputs.isEmpty() ? null : call.receiver();
        at != null;
        at = context.wrapped(at)) {
      String rule = outputs.get(at);
      if (rule != null && !(rule.equals("xss") && context.state().get(INERT_RESPONSE))) {
        call.model().all(EffectKind.WRITES).forEach(write -> check(call, write, rule, context));
      }
    }
  }

  private static void check(Call call, Effect sink, String ruleId, CheckerContext context) {
    Rule rule = TaintRules.BY_ID.get(ruleId);
    for (int slot : sink.slots()) {
      Value value = call.at(slot);
      Taint taint = value == null ? null : taintOf(value, context);
      if (rule != null && value != null && taint != null && !taint.safeFor().contains(ruleId)) {
        Grade grade = grade(taint, ruleId, context);
        Report report =
            grade
                .report(
                    context,
                    rule,
                    "remote input from `" + taint.source() + "` reaches `" + call.display() + "`")
                .about(value)
                .named(call.display())
                .inCallee();
        // One file is usually touched several times, and one check mends them all.
        if (ruleId.equals("path-traversal")) {
          report.causedBy(taint.root());
        }
      }
    }
  }

  private static Grade grade(Taint taint, String ruleId, CheckerContext context) {
    if (ruleId.equals("path-traversal") && taint.safeFor().contains(Derivation.SEPARATORS_EDITED)) {
      return Grade.low("the program edits the input's separators, which may make it safe");
    }
    if (context.guessesInCallee().hidden() > MAX_HIDDEN
        || context.guesses().stateful() > MAX_STATEFUL
        || context.guesses().speculations() > 1) {
      return Grade.low("the path passes several checks that may stop bad input");
    }
    return Grade.certain(context, Guesses.NONE, "nothing on the way makes the input safe");
  }
}
