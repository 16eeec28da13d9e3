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
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Content;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Origin.Condition;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.Region;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Value;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Does to a caller's path what one case of a summary says: its writes, its watched calls, and its
 * result or exception.
 */
final class CaseEffects {
  /** What a method throws when it is called wrongly, as opposed to when the world fails it. */
  private static final Set<String> MISUSES =
      Set.of(
          "java/lang/IllegalArgumentException",
          "java/lang/IllegalStateException",
          "java/lang/IndexOutOfBoundsException",
          "java/lang/ArrayIndexOutOfBoundsException",
          "java/lang/NullPointerException");

  private final Analysis analysis;

  CaseEffects(Analysis analysis) {
    this.analysis = analysis;
  }

  boolean complete(
      SummaryCalls.Choice choice,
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
          Guesses.NONE
              .plusBranches(branch)
              .plusHidden(branch * Math.min(1, inside.hidden() + assumed.hidden))
              .plusDoubts(Math.min(1, inside.doubts() + assumed.doubts))
              .plusSkippedLoops(branch * Math.min(1, inside.skippedLoops()))
              .plusExceptions(branch * Math.min(1, inside.exceptions()))
              .plusSpeculations(Math.min(1, inside.speculations()))
              .plusApproximations(Math.min(1, inside.approximations() + assumed.approximations))
              .plusStateful(branch * Math.min(1, assumed.stateful)));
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
            | (callee.targets().size() > 1 || callee.isPresumed() ? Condition.DISPATCH.bit() : 0)
            | (assumed.doubts > 0 ? Condition.DOUBT.bit() : 0);
    if (choice.summary().generalised()) {
      path.approximate(analysis.instruction);
    }
    int conditions = Origin.conditions(settled, assumed.pending);
    Binding binding = choice.binding();
    binding.setVariant(conditions);
    Value outcome = taken.outcome();
    Value result = outcome == null ? null : binding.value(outcome);
    if (answer == null) {
      analysis.forgetting.forgetAnswers(path, null);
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

  boolean raise(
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
        inside != null
            && inside.depth() > 0
            && (guesses.exceptions() == 0 ? assumed.stateful > 0 : MISUSES.contains(sort.type()));
    int guessed = assumed.undecided + guesses.hidden() > 0 ? 1 : 0;
    failed.guess(
        Trail.Entry.THROW,
        analysis.instruction,
        null,
        analysis.trace(
            "`%s` throws `" + Types.simpleName(sort.type()) + "`", call.display(), inside),
        Guesses.NONE
            .plusHidden(Math.min(1, guesses.hidden() + assumed.hidden))
            .plusDoubts(Math.min(1, guesses.doubts() + assumed.doubts))
            .plusSkippedLoops(Math.min(1, guesses.skippedLoops()))
            .plusExceptions(guessed)
            .plusSpeculations(isStateCheck || callee.model.has(EffectKind.CLOSES) ? 1 : 0)
            .plusApproximations(Math.min(1, guesses.approximations() + assumed.approximations)));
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
        analysis.forgetting.expose(path, value);
      } else {
        analysis.forgetting.mutate(path, value);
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
}
