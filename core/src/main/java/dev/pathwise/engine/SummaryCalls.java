package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Guesses;
import dev.pathwise.engine.Binding.Assumed;
import dev.pathwise.engine.Summary.Case;
import dev.pathwise.ir.Types;
import dev.pathwise.model.EffectKind;
import dev.pathwise.program.Answer;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Region;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a call by the summaries of the methods that it can reach: checks their probes, then takes
 * each case whose guard can hold.
 */
final class SummaryCalls {
  private static final Guesses DISPATCHED =
      Guesses.NONE.plusBranches(1).plusHidden(1).plusApproximations(1);

  private final Analysis analysis;

  /** A case that can be taken, on its own fork of the path. */
  record Choice(PathState path, Case taken, Assumed assumed, Binding binding, Summary summary) {}

  SummaryCalls(Analysis analysis) {
    this.analysis = analysis;
  }

  /** False if there is no summary to go by; the path's state is then untouched. */
  boolean apply(PathState path, Callee callee, Call call, List<PathState> out) {
    List<MethodInfo> targets = callee.targets();
    if (targets.isEmpty()) {
      return false;
    }
    List<Summary> summaries = new ArrayList<>(targets.size());
    int cases = 0;
    for (MethodInfo target : targets) {
      Summary summary = analysis.view.summary(target);
      if (summary == null) {
        return false;
      }
      if (isAliased(path, summary, call)) {
        return giveUp(path);
      }
      summaries.add(summary);
      cases += summary.returns().size();
    }
    if (cases > Budgets.CASES) {
      return giveUp(path);
    }
    // A method that only throws and may be overridden is a placeholder for its overrides.
    if (cases == 0 && callee.isOverridable() && isPlaceholder(summaries.get(0))) {
      return false;
    }

    boolean isCrowded =
        analysis.explorer.isCrowded()
            && !Iterables.any(call.operands(), operand -> isNotable(path.state(), operand));
    if (isCrowded) {
      analysis.limits.add(Limit.JOINED);
    }
    List<Choice> choices = new ArrayList<>(cases);
    boolean open = false;
    boolean thrown = false;
    for (int i = 0; i < targets.size(); i++) {
      Summary summary = summaries.get(i);
      PathState entered =
          targets.size() == 1 ? path : dispatchTo(path, call.receiver(), targets, i);
      if (entered == null) {
        continue;
      }
      giveUpClosedElements(entered, summary, call);
      analysis.mayFail |= summary.mayFail();
      analysis.joinsObjects |= summary.joinsObjects();
      analysis.explorer.spend(summary.returns().size() + summary.throwing().size());
      Binding binding = new Binding(analysis, entered.state(), call.operands(), i);
      List<Summary.Probe> failing =
          analysis.probeReplay.replay(
              entered,
              summary,
              binding,
              call,
              entered.guesses().since(path.guesses()),
              callee.isPresumed(),
              false);
      Case merged = isCrowded ? summary.merged() : null;
      for (Case each : merged == null ? summary.returns() : List.of(merged)) {
        PathState taken = entered.fork();
        Assumed assumed = binding.assume(taken, each.guard(), cases > 1);
        if (assumed != null && analysis.probeReplay.getsPast(taken, failing, binding)) {
          choices.add(new Choice(taken, each, assumed, binding, summary));
        }
      }
      if (!failing.isEmpty()) {
        entered.approximate(analysis.instruction);
      }
      for (Case each :
          isCrowded && path.state().traits().isEmpty() ? List.<Case>of() : summary.throwing()) {
        thrown |= analysis.caseEffects.raise(entered, each, binding, summary, callee, call);
      }

      if (summary.mayFail() && !analysis.block.handlers().isEmpty()) {
        analysis.exceptions.speculate(path, callee, call);
        if (targets.size() == 1 && choices.isEmpty() && failing.isEmpty() && !thrown) {
          // It cannot return, so it throws something that its summary leaves out.
          analysis.exceptions.fault(path, Exceptions.RUNTIME, true);
        }
      }
      open |=
          !summary.complete()
              || (summary.generalised()
                  && choices.isEmpty()
                  && !thrown
                  && !summary.returns().isEmpty()
                  && !Iterables.any(call.operands(), NullValue.class::isInstance));
    }
    Region answer = callee.isGetter ? answerRegion(callee, call) : null;
    agreeWithLastAnswer(path.state(), answer, choices);
    doubtSkippedReleases(choices);
    for (Choice choice : choices) {
      if (analysis.caseEffects.complete(
          choice, callee, call, answer, choices.size() > 1, cases > 1)) {
        out.add(choice.path());
      }
    }
    if (open) {
      path.approximate(analysis.instruction);
      analysis.calls.unanalysed(path, callee, call, out);
    }
    return true;
  }

  /** Whether the callee's cases could say something of the value that a checker needs. */
  private boolean isNotable(ProgramState state, Value value) {
    return value.origin() != null
        ? analysis.solver.range(state, value).min() <= 0
        : value.sort().isReference() && analysis.solver.range(state, value).is(0);
  }

  private static boolean isPlaceholder(Summary summary) {
    return Iterables.any(
        summary.throwing(),
        each ->
            requireNonNull(each.outcome())
                .sort()
                .type()
                .equals("java/lang/UnsupportedOperationException"));
  }

  /** Whether two inputs that the summary takes to be different objects are one here. */
  private boolean isAliased(PathState path, Summary summary, Call call) {
    if (summary.overlaps().isEmpty() || summary.returns().isEmpty()) {
      return false;
    }
    Binding binding = new Binding(analysis, path.state(), call.operands(), 0);
    for (Summary.Overlap overlap : summary.overlaps()) {
      if (binding.value(overlap.written()) instanceof Symbol written
          && written.equals(binding.value(overlap.other()))) {
        return true;
      }
    }
    return false;
  }

  /** Leaves the call to be taken for an unknown one, which can do more than its code allows. */
  private boolean giveUp(PathState path) {
    analysis.limits.add(Limit.CALL);
    path.approximate(analysis.instruction);
    return false;
  }

  /**
   * A fork on which the receiver is of the class that declares the {@code index}th target, so that
   * later calls on it agree.
   */
  private @Nullable PathState dispatchTo(
      PathState path, Value receiver, List<MethodInfo> targets, int index) {
    PathState fork = path.fork();
    String chosen = targets.get(index).owner().name();
    for (MethodInfo target : targets) {
      String type = target.owner().name();
      boolean isChosen = type.equals(chosen);
      if ((isChosen || analysis.view.isSubtype(type, chosen) == Answer.YES)
          && !fork.narrowTo(
              analysis.solver.constrain(
                  fork.state(),
                  analysis.arithmetic.instanceOf(receiver, type),
                  isChosen ? Range.ONE : Range.ZERO,
                  Basis.ASSUMED))) {
        return null;
      }
    }
    if (!fork.state().equals(path.state())) {
      fork.guess(Trail.Entry.SILENT, analysis.instruction, null, null, DISPATCHED);
    }
    return fork;
  }

  /** Only checks what the callee would do with these arguments. */
  void probe(PathState path, Callee callee, List<Value> arguments, boolean onAnotherThread) {
    Summary summary =
        callee.targets().size() == 1 ? analysis.view.summary(callee.targets().get(0)) : null;
    if (summary != null) {
      analysis.probeReplay.replay(
          path,
          summary,
          new Binding(analysis, path.state(), arguments, 0),
          new Call(callee.method, callee.dispatch, callee.model, arguments, null),
          Guesses.NONE,
          callee.isPresumed(),
          onAnotherThread);
    }
  }

  private Region answerRegion(Callee callee, Call call) {
    List<Value> operands = call.operands();
    Value base =
        operands.isEmpty() ? analysis.values.classLiteral(callee.method.owner()) : operands.get(0);
    return analysis.values.element(
        base, callee.aspect, operands.size() > 1 ? operands.get(1) : null);
  }

  /** A getter that gave null, or true, gives it again. */
  private void agreeWithLastAnswer(
      ProgramState state, @Nullable Region answer, List<Choice> choices) {
    Value last = answer == null ? null : state.store().get(answer);
    if (last == null) {
      return;
    }
    Range known = analysis.solver.range(state, last);
    List<Choice> agreeing = new ArrayList<>();
    for (Choice choice : choices) {
      Value outcome = choice.taken().outcome();
      if (outcome != null
          && choice
              .path()
              .narrowTo(
                  analysis.solver.constrain(
                      choice.path().state(),
                      choice.binding().value(outcome),
                      known,
                      Basis.IMPLIED))) {
        agreeing.add(choice);
      }
    }
    if (!agreeing.isEmpty()) {
      choices.clear();
      choices.addAll(agreeing);
    }
  }

  /**
   * A helper that releases or closes only in some hidden state is most likely in that state when it
   * is called to.
   */
  private void doubtSkippedReleases(List<Choice> choices) {
    if (choices.size() < 2 || !Iterables.any(choices, choice -> releases(choice.taken()))) {
      return;
    }
    for (Choice choice : choices) {
      if (!releases(choice.taken())
          && (choice.taken().guesses().hidden() > choice.taken().guesses().exceptions()
              || Iterables.any(
                  choice.taken().guard(), fact -> fact.constraint().basis() == Basis.BLURRED))) {
        choice.assumed().doubts++;
      }
    }
  }

  /** A helper that closes an array's elements in a loop has cases for only the first of them. */
  private void giveUpClosedElements(PathState path, Summary summary, Call call) {
    for (Value operand : summary.generalised() ? call.operands() : List.<Value>of()) {
      if (operand instanceof Allocation
          && Types.isArray(operand.sort().descriptor())
          && Iterables.any(summary.returns(), SummaryCalls::releases)) {
        analysis.forgetting.expose(path, operand);
      }
    }
  }

  private static boolean releases(Case taken) {
    return Iterables.any(
        taken.calls(),
        logged ->
            logged.call().model().has(EffectKind.UNLOCKS)
                || logged.call().model().has(EffectKind.CLOSES));
  }
}
