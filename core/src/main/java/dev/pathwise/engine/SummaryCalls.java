package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Guesses;
import dev.pathwise.engine.Binding.Assumed;
import dev.pathwise.engine.Summary.Case;
import dev.pathwise.engine.Summary.Phase;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.Types;
import dev.pathwise.model.EffectKind;
import dev.pathwise.program.Answer;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Content;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Origin.Condition;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Region;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a call by the summaries of the methods that it can reach: checks their probes, then takes
 * each case whose guard can hold.
 */
final class SummaryCalls {
  private static final Guesses DISPATCHED = new Guesses(1, 1, 0, 0, 0, 0, 1);

  private final Analysis analysis;

  /** A case that can be taken, on its own fork of the path. */
  private record Choice(
      PathState path, Case taken, Assumed assumed, Binding binding, Summary summary) {}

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
      analysis.mayFail |= summary.mayFail();
      analysis.joinsObjects |= summary.joinsObjects();
      analysis.explorer.spend(summary.returns().size() + summary.throwing().size());
      Binding binding = new Binding(analysis, entered.state(), call.operands(), i);
      List<Summary.Probe> failing =
          analysis.probes.replay(
              entered, summary, binding, call, entered.guesses().since(path.guesses()), false);
      Case merged = isCrowded ? summary.merged() : null;
      for (Case each : merged == null ? summary.returns() : List.of(merged)) {
        PathState taken = entered.fork();
        Assumed assumed = binding.assume(taken, each.guard(), cases > 1);
        if (assumed != null && analysis.probes.getsPast(taken, failing, binding)) {
          choices.add(new Choice(taken, each, assumed, binding, summary));
        }
      }
      if (!failing.isEmpty()) {
        entered.approximate(analysis.instruction);
      }
      for (Case each :
          isCrowded && path.state().traits().isEmpty() ? List.<Case>of() : summary.throwing()) {
        thrown |= raise(entered, each, binding, summary, callee, call);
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
      if (complete(choice, callee, call, answer, choices.size() > 1, cases > 1)) {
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
      analysis.probes.replay(
          path,
          summary,
          new Binding(analysis, path.state(), arguments, 0),
          new Call(callee.method, callee.dispatch, callee.model, arguments, null),
          Guesses.NONE,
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

  private boolean complete(
      Choice choice,
      Callee callee,
      Call call,
      @Nullable Region answer,
      boolean isGuess,
      boolean hadAlternatives) {
    PathState path = choice.path();
    Case taken = choice.taken();
    Assumed assumed = choice.assumed();
    Guesses inside =
        hadAlternatives
            ? taken.guesses()
            : Guesses.NONE.withApproximations(taken.guesses().approximations());
    if (isGuess || assumed.doubts + assumed.approximations > 0 || !inside.isExact()) {
      boolean isPredicate =
          callee.result != null
              && callee.result.descriptor().equals("Z")
              && assumed.madeNull != null
              && isGuess;
      int branch = isGuess ? 1 : 0;
      path.guess(
          isPredicate ? Trail.Entry.PREDICATE : Trail.Entry.SILENT,
          analysis.instruction,
          assumed.madeNull,
          call.display(),
          new Guesses(
              branch,
              branch * Math.min(1, inside.hidden() + assumed.hidden),
              Math.min(1, inside.doubts() + assumed.doubts),
              branch * Math.min(1, inside.skippedLoops()),
              branch * Math.min(1, inside.exceptions()),
              Math.min(1, inside.speculations()),
              Math.min(1, inside.approximations() + assumed.approximations),
              branch * Math.min(1, assumed.stateful)));
    }
    // With no other way through the callee left, what the caller passes has selected this one.
    int inherent = isGuess ? taken.conditions() : taken.conditions() & ~Condition.HIDDEN.bit();
    Origin deeper = taken.outcome() == null ? null : taken.outcome().origin();
    boolean unexplained =
        isGuess
            && (assumed.pending
                    | assumed.settled
                    | (deeper == null ? 0 : deeper.settledConditions()))
                == 0;
    int settled =
        inherent
            | (unexplained ? Condition.HIDDEN.bit() : 0)
            | assumed.settled
            | (callee.targets().size() > 1 ? Condition.DISPATCH.bit() : 0)
            | (assumed.doubts > 0 ? Condition.DOUBT.bit() : 0);
    int conditions = Origin.conditions(settled, assumed.pending);
    Binding binding = choice.binding();
    binding.setVariant(conditions);
    Value outcome = taken.outcome();
    Value result = outcome == null ? null : binding.value(outcome);
    if (answer == null) {
      analysis.heap.forgetAnswers(path, null);
    }
    if (!takeEffect(path, taken, binding, choice.summary(), call)) {
      return false;
    }
    for (Summary.Write write : taken.writes()) {
      FieldRef field = write.region().field();
      if (field != null && write.value() instanceof NullValue) {
        explain(
            path,
            write.value(),
            binding.value(write.value()),
            null,
            callee,
            call,
            field,
            conditions);
      }
    }
    if (outcome != null && result != null) {
      explain(path, outcome, result, taken.trace(), callee, call, null, conditions);
      if (result.origin() == null
          && !(outcome instanceof Parameter)
          && (!hadAlternatives || !outcome.isInput())) {
        analysis.calls.explainAnnotation(path, callee, call, result);
      }
      boolean forgettable = !hadAlternatives && (outcome.isInput() || outcome.isConstant());
      if (answer != null && !forgettable && !(result instanceof Allocation && !hadAlternatives)) {
        path.moveTo(path.state().bind(answer, result));
      }
    }
    if (choice.summary().joinsObjects() && losesKnownObject(taken, callee, call)) {
      path.approximate(analysis.instruction);
    }
    path.setResult(result);
    return true;
  }

  /** Whether the case gives an unknown object where it may mean one that this method has made. */
  private static boolean losesKnownObject(Case taken, Callee callee, Call call) {
    return Iterables.any(
            Iterables.skip(call.operands(), callee.isConstructor() ? 1 : 0),
            Allocation.class::isInstance)
        && (isUnknownObject(taken.outcome())
            || Iterables.any(taken.writes(), write -> isUnknownObject(write.value())));
  }

  private static boolean isUnknownObject(@Nullable Value value) {
    return value instanceof Conjured && value.sort().isReference();
  }

  /** Carries over why a value that the callee gave may be a bad one. */
  private void explain(
      PathState path,
      Value theirs,
      Value mine,
      @Nullable Trace how,
      Callee callee,
      Call call,
      @Nullable FieldRef field,
      int conditions) {
    if (theirs instanceof Operation box
        && box.op() == Operation.Op.BOX
        && mine instanceof Operation own) {
      explain(path, box.left(), own.left(), how, callee, call, field, conditions);
      return;
    }
    Origin origin = theirs.origin();
    boolean isSentinel = theirs instanceof IntValue number && number.value() <= 0 && how != null;
    if (theirs instanceof Parameter
        || (origin == null && !isSentinel)
        || analysis.solver.range(path.state(), mine).min() > 0) {
      return;
    }
    if (theirs.isInput() && !(mine instanceof Content)) {
      return;
    }
    String what =
        theirs instanceof IntValue
            ? theirs.toString()
            : !theirs.sort().isReference()
                ? "-1"
                : callee.method.returnType().startsWith("Ljava/util/Optional") && field == null
                    ? "an empty `Optional`"
                    : "null";
    String template =
        field != null
            ? "`%s` sets `" + field.name() + "` to null"
            : theirs.isConstant() ? "`%s` returns " + what : "`%s` can return " + what;
    Trace trace =
        analysis.trace(
            template, call.display(), how != null ? how : requireNonNull(origin).trace());
    Origin carried =
        origin == null
            ? new Origin(Origin.Cause.LITERAL, "", trace, callee.method, null, conditions)
            : new Origin(
                origin.cause(),
                origin.source(),
                trace,
                callee.method,
                field != null ? field : origin.field(),
                conditions | origin.settledConditions());
    analysis.arise(path, mine, carried, call.operands());
  }

  private boolean raise(
      PathState path, Case thrown, Binding binding, Summary summary, Callee callee, Call call) {
    Sort sort = requireNonNull(thrown.outcome()).sort();
    if (thrown.guesses().speculations() > 0) {
      fail(path.fork(), thrown, binding, summary, call);
      return false;
    }
    if (!analysis.exceptions.matters(path, sort.type())) {
      return true;
    }
    boolean isPlain =
        thrown.calls().isEmpty()
            && callee.watchers(analysis.view.registry()).at(Phase.FAILED) == null;
    if (thrown.guesses().hidden() > 0
        && isPlain
        && analysis.exceptions.isRepeat(path, sort.type())) {
      return true;
    }
    PathState failed = path.fork();
    Assumed assumed = binding.assume(failed, thrown.guard(), false);
    if (assumed == null) {
      return false;
    }
    Trace inside = thrown.trace();
    Guesses guesses = thrown.guesses();
    // A callee's check on the arguments can well fail; one for null, or far down, is there for what
    // should never happen.
    boolean remote =
        guesses.exceptions() == 0
            && (((assumed.pending | assumed.settled) & ~Condition.ARGUMENT.bit()) != 0
                || (inside != null && inside.depth() > 0 && assumed.undecided > 0))
            && analysis.exceptions.isUnchecked(sort.type());
    if (remote) {
      return true;
    }
    // Far down, a check of an object's own state seldom fails; input and output do.
    boolean isStateCheck =
        guesses.exceptions() == 0 && inside != null && inside.depth() > 0 && assumed.stateful > 0;
    int guessed = assumed.undecided + guesses.hidden() > 0 ? 1 : 0;
    failed.guess(
        Trail.Entry.THROW,
        analysis.instruction,
        null,
        analysis.trace(
            "`%s` throws `" + Types.simpleName(sort.type()) + "`", call.display(), inside),
        new Guesses(
            0,
            Math.min(1, guesses.hidden() + assumed.hidden),
            Math.min(1, guesses.doubts() + assumed.doubts),
            Math.min(1, guesses.skippedLoops()),
            guessed,
            isStateCheck || callee.model.has(EffectKind.CLOSES) ? 1 : 0,
            Math.min(1, guesses.approximations() + assumed.approximations)));
    if (takeEffect(failed, thrown, binding, summary, call)
        && analysis.log.tell(failed, callee, call, Phase.FAILED, null)) {
      analysis.exceptions.raise(failed, analysis.exceptions.of(sort.type(), sort.exact()));
    }
    return true;
  }

  /** Takes a case that ends in the callee's own fault, as a failing operation here is taken. */
  private void fail(PathState path, Case fault, Binding binding, Summary summary, Call call) {
    Assumed assumed = binding.assume(path, fault.guard(), false);
    if (assumed == null
        || (assumed.undecided > 0 && analysis.block.handlers().isEmpty())
        || !takeEffect(path, fault, binding, summary, call)) {
      return;
    }
    String type = requireNonNull(fault.outcome()).sort().type();
    analysis.exceptions.fault(path, type, true);
    if (assumed.undecided == 0) {
      analysis.exits.failed(path, type);
    }
  }

  /** Makes the case's changes, and replays its watched calls; false if a checker ends the path. */
  private boolean takeEffect(
      PathState path, Case taken, Binding binding, Summary summary, Call call) {
    analysis.explorer.spend(taken.writes().size() + taken.exposed().size() + taken.calls().size());
    if (summary.callsUnknown()) {
      analysis.calls.runUnknownCode(path);
    }
    for (Summary.Exposed exposed : taken.exposed()) {
      Value value = binding.value(exposed.symbol());
      if (exposed.escaped()) {
        analysis.heap.expose(path, value);
      } else {
        analysis.heap.mutate(path, value);
      }
    }
    for (Summary.Write write : taken.writes()) {
      analysis.heap.store(path, binding.region(write.region()), binding.value(write.value()));
    }
    if (!analysis.log.replay(path, taken.calls(), binding, call.display(), false)) {
      return false;
    }
    analysis.derivations.replay(path, taken.mixtures(), binding);
    return true;
  }

  /**
   * A helper that releases or closes only in some hidden state is most likely in that state when it
   * is called to.
   */
  private void doubtSkippedReleases(List<Choice> choices) {
    if (choices.size() < 2 || !Iterables.any(choices, SummaryCalls::releases)) {
      return;
    }
    for (Choice choice : choices) {
      if (!releases(choice)
          && choice.taken().guesses().hidden() > choice.taken().guesses().exceptions()) {
        choice.assumed().doubts++;
      }
    }
  }

  private static boolean releases(Choice choice) {
    return Iterables.any(
        choice.taken().calls(),
        logged ->
            logged.call().model().has(EffectKind.UNLOCKS)
                || logged.call().model().has(EffectKind.CLOSES));
  }
}
