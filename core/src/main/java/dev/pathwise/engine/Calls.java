package dev.pathwise.engine;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Dereference;
import dev.pathwise.checker.Guesses;
import dev.pathwise.engine.Summary.Phase;
import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.model.Effect;
import dev.pathwise.model.EffectKind;
import dev.pathwise.model.Model;
import dev.pathwise.program.Answer;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Nullness;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.Range;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a call: finds what it reaches, applies summaries or a model, and tells the checkers before
 * and after.
 */
final class Calls {
  private final Analysis analysis;

  private final LibraryCalls library;

  Calls(Analysis analysis) {
    this.analysis = analysis;

    this.library = new LibraryCalls(analysis);
  }

  /** Adds to {@code out} the paths on which the call returns, each with its result. */
  void invoke(PathState path, Callee declared, List<Value> arguments, List<PathState> out) {
    Callee callee = declared;
    if (callee.hasReceiver() && !callee.isConstructor()) {
      Value receiver = arguments.get(0);
      Dereference.Use use =
          callee.model.has(EffectKind.UNBOXES) ? Dereference.Use.UNBOX : Dereference.Use.CALL;
      if (!analysis.faults.dereference(path, receiver, use, callee.method.name())) {
        return;
      }
      if (receiver instanceof Allocation function
          && function.closure() != null
          && function.closure().methodName().equals(callee.method.name())
          && analysis.lambdas.invokeLambda(
              path, function, arguments.subList(1, arguments.size()), callee.result, out)) {
        return;
      }
      if (callee.dispatch == Dispatch.VIRTUAL) {
        callee = analysis.view.narrow(callee, receiver.sort());
      }
    }
    Call call = new Call(callee.method, callee.dispatch, callee.model, arguments, null);
    if (!checkArguments(path, callee, call)
        || !analysis.log.tell(path, callee, call, Phase.BEFORE, null)) {
      return;
    }
    path.setResult(null);
    if (callee.result != null && !callee.result.isReference() && !arguments.isEmpty()) {
      path.log(Trail.Entry.QUESTION, analysis.instruction, null, arguments);
    }
    if (callee.isGetter
        && !callee.isLibrary
        && arguments.size() == 2
        && callee.result != null
        && callee.result.isReference()) {
      path.log(
          Trail.Entry.QUESTION,
          analysis.instruction,
          null,
          new Call(declared.method, declared.dispatch, declared.model, arguments, null));
    }
    Watchers watchers = callee.watchers(analysis.view.registry());
    List<PathState> returned = watchers.isEmpty() ? out : new ArrayList<>(2);
    if (!analysis.summaries.apply(path, callee, call, returned)) {
      unanalysed(path, callee, call, returned);
    }
    if (!watchers.isEmpty()) {
      for (PathState each : returned) {
        finish(each, callee, call, watchers, out);
      }
    }
  }

  private boolean checkArguments(PathState path, Callee callee, Call call) {
    for (int slot : callee.nonNullParameters) {
      if (!analysis.faults.dereference(
          path, call.argument(slot), Dereference.Use.ARGUMENT, call.display())) {
        return false;
      }
    }
    return true;
  }

  private void finish(
      PathState path, Callee callee, Call call, Watchers watchers, List<PathState> out) {
    Value result = path.result();
    if (watchers.splits()
        && result != null
        && !analysis.solver.range(path.state(), result).isSingle()) {
      for (Range side : List.of(Range.NON_ZERO, Range.ZERO)) {
        PathState split = path.fork();
        if (split.narrowTo(analysis.solver.constrain(split.state(), result, side, Basis.ASSUMED))) {
          split.guess(
              Trail.Entry.BRANCH,
              analysis.instruction,
              null,
              "`" + call.display() + (side.is(0) ? "` fails" : "` succeeds"),
              Guesses.NONE.plusBranches(1).plusHidden(1));
          split.setResult(
              result.sort().isReference() ? result : analysis.values.truth(!side.is(0)));
          tellReturn(split, callee, call, out);
        }
      }
    } else {
      tellReturn(path, callee, call, out);
    }
  }

  private void tellReturn(PathState path, Callee callee, Call call, List<PathState> out) {
    Call done = call.returning(path.result());
    if (analysis.log.tell(path, callee, done, Phase.PRODUCED, null)
        && analysis.log.tell(path, callee, done, Phase.RETURNED, null)) {
      out.add(path);
    }
  }

  /** Runs a call for which there is no summary. */
  void unanalysed(PathState path, Callee callee, Call call, List<PathState> out) {
    if (callee.isLibrary || !callee.model.isEmpty()) {
      library.apply(path, callee, call, out);
      return;
    }
    analysis.mayFail = true;
    List<Value> arguments = call.operands();
    boolean isGetter = callee.isGetter && callee.hasReceiver();
    // What a getter hands out to be closed may be something that its receiver was given.
    if (!isGetter || givesResource(callee)) {
      for (Value argument : arguments) {
        analysis.forgetting.expose(path, argument);
      }
    }
    if (!isGetter || arguments.get(0).equals(analysis.method.isStatic() ? null : analysis.self())) {
      runUnknownCode(path);
    }
    throwDeclared(path, callee, call);
    if (!isGetter
        && callee.hasReceiver()
        && arguments.get(0) instanceof Parameter given
        && (given.index() > 0 || analysis.method.isStatic())) {
      analysis.exceptions.threatenLock(path, call);
    }
    if (callee.declaration == null) {
      analysis.exceptions.guessChecked(path, callee, call);
      if (mayRefuse(path, callee, call)) {
        path.guess(
            Trail.Entry.SILENT, analysis.instruction, null, null, Guesses.NONE.plusDoubts(1));
      }
    }
    if (callee.result != null) {
      Value result =
          isGetter
              ? analysis.heap.load(
                  path.state(),
                  arguments.get(0),
                  callee.aspect,
                  arguments.size() > 1 ? arguments.get(1) : null,
                  callee.result)
              : analysis.conjure(0, callee.result);
      if (isGetter) {
        analysis.derivations.derive(path, arguments.get(0), result);
      }
      if (callee.targets().size() == 1
          && callee.method.descriptor().equals(analysis.method.ref().descriptor())
          && callee.method.owner().equals(analysis.method.owner().name())) {
        analysis.recursiveResults.add(result);
      }
      path.setResult(result);
      explainAnnotation(path, callee, call, result);
    }
    out.add(path);
  }

  /** Whether a missing method has the shape of a precondition, and is given what fails one. */
  private boolean mayRefuse(PathState path, Callee callee, Call call) {
    if (callee.hasReceiver() || call.operands().isEmpty() || path.guesses().branches() == 0) {
      return false;
    }
    Value checked = call.argument(0);
    return (checked.sort().isReference() || callee.method.parameterTypes().get(0).equals("Z"))
        && analysis.solver.range(path.state(), checked).is(0);
  }

  private boolean givesResource(Callee callee) {
    return callee.result != null
        && callee.result.descriptor().startsWith("Ljava/io/")
        && analysis.view.isSubtype(callee.result.type(), "java/lang/AutoCloseable") == Answer.YES;
  }

  void runUnknownCode(PathState path) {
    analysis.callsUnknown = true;
    analysis.forgetting.forgetAbsences(path);
  }

  /** Makes the result of a method that is declared nullable suspect. */
  void explainAnnotation(PathState path, Callee callee, Call call, Value result) {
    if (callee.declaration != null
        && callee.declaration.returnNullness() == Nullness.NULLABLE
        && result instanceof Symbol
        && result.sort().isReference()
        && !(result instanceof Parameter)
        && analysis.solver.range(path.state(), result).contains(0)) {
      analysis.arise(
          path,
          result,
          new Origin(
              Origin.Cause.ANNOTATION,
              call.display(),
              analysis.trace("`%s` is declared to return null at times", call.display(), null),
              callee.method,
              null,
              0),
          call.operands());
    }
  }

  /**
   * Throws the exceptions that the callee declares or is modelled to throw, and any that a handler
   * here awaits.
   */
  void throwDeclared(PathState path, Callee callee, Call call) {
    Model model = callee.model;
    if (callee.declaration != null
        && !model.has(EffectKind.CANNOT_FAIL)
        && !isInMemory(path, callee, call)) {
      for (String type : callee.declaration.exceptions()) {
        boolean remote =
            RemoteFailures.include(callee, call, type) || analysis.exceptions.isUnchecked(type);
        analysis.exceptions.declared(
            path, callee, call, type, remote ? Exceptions.SPECULATIVE : Exceptions.DECLARED);
      }
    }
    for (Effect effect : model.all(EffectKind.THROWS)) {
      boolean fixedInput = Iterables.all(call.operands(), Value::isConstant);
      analysis.exceptions.declared(
          path,
          callee,
          call,
          effect.word(0),
          fixedInput ? Exceptions.SPECULATIVE : Exceptions.DECLARED);
    }
    if (!model.has(EffectKind.PURE) || !call.operands().isEmpty()) {
      analysis.exceptions.speculate(path, callee, call);
    }
  }

  /** Whether the receiver wraps a stream on which this call cannot fail. */
  private boolean isInMemory(PathState path, Callee callee, Call call) {
    if (!callee.hasReceiver()
        || callee.declaration == null
        || callee.declaration.exceptions().isEmpty()
        || callee.method.name().startsWith("read")) {
      return false;
    }
    Value inner = call.receiver();
    for (Value next = inner; next != null; next = analysis.heap.wrapped(path.state(), next)) {
      inner = next;
    }
    return !inner.equals(call.receiver())
        && inner.sort().exact()
        && analysis
            .view
            .callee(new MethodRef(inner.sort().type(), "close", "()V"), Dispatch.VIRTUAL)
            .model
            .has(EffectKind.CANNOT_FAIL);
  }

  /** Enters or leaves a monitor; false if a checker ends the path. */
  boolean monitor(PathState path, MethodRef action, Value object) {
    Callee callee = analysis.view.callee(action, Dispatch.SPECIAL);
    Call call = new Call(action, Dispatch.SPECIAL, Model.NONE, List.of(object), null);
    return analysis.log.tell(path, callee, call, Phase.BEFORE, null)
        && analysis.log.tell(path, callee, call, Phase.RETURNED, null);
  }

  /** The same for the monitor of a {@code synchronized} method. */
  boolean ownMonitor(PathState path, MethodRef action) {
    MethodInfo method = analysis.method;
    return !method.isSynchronized()
        || monitor(
            path,
            action,
            method.isStatic()
                ? analysis.values.classLiteral(method.owner().name())
                : analysis.self());
  }
}
