package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Dereference;
import dev.pathwise.checker.Derivation;
import dev.pathwise.checker.Division;
import dev.pathwise.checker.Indexing;
import dev.pathwise.ir.Types;
import dev.pathwise.model.Effect;
import dev.pathwise.model.EffectKind;
import dev.pathwise.model.Model;
import dev.pathwise.program.Answer;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.Role;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Exposure;
import dev.pathwise.state.Operation;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Value;
import java.util.List;

/**
 * Runs a call by its library model. With no model, a library method changes its receiver and keeps
 * its arguments.
 */
final class LibraryCalls {
  private final Analysis analysis;

  LibraryCalls(Analysis analysis) {
    this.analysis = analysis;
  }

  static Value at(Call call, Effect effect, int index) {
    return requireNonNull(call.at(effect.slot(index)));
  }

  void apply(PathState path, Callee callee, Call call, List<PathState> out) {
    if (callee.isConstructor() && callee.method.owner().equals(Types.OBJECT)) {
      out.add(path);
      return;
    }
    Model model = callee.model;
    analysis.mayFail |= !model.has(EffectKind.PURE);
    if (model.has(EffectKind.NEVER_RETURNS) || !meetsPreconditions(path, callee, call)) {
      return;
    }
    for (Effect effect : model.all(EffectKind.CALLS)) {
      analysis.lambdas.lend(
          path, at(call, effect, 0), callee.hasReceiver() ? call.receiver() : null, false);
    }
    for (Effect effect : model.all(EffectKind.CALLS_LATER)) {
      analysis.lambdas.lend(path, at(call, effect, 0), null, true);
    }

    // The constructor's code sets fields that its model does not mention, and other code reads
    // them.
    if (callee.isConstructor()
        && callee.declaration != null
        && callee.declaration.owner().role() != Role.JDK) {
      Forgetting.raise(path, call.receiver(), new Exposure(false, analysis.site, 0));
    }

    ProgramState before = path.state();
    Value exact = analysis.containers.read(path, callee, call);
    Value result =
        exact != null || callee.result == null
            ? exact
            : analysis.libraryResults.result(path, callee, call, callee.result);
    Call done = call.returning(result);
    if (analysis.derivations.isWanted()) {
      flow(path, done, exact != null);
    }
    if (!analysis.containers.write(path, callee, done, before)) {
      sideEffects(path, callee, call);
    }
    analysis.calls.throwDeclared(path, callee, call);
    boolean isCallBack =
        model.isEmpty()
            && callee.declaration != null
            && callee.declaration.isAbstract()
            && callee.declaration.owner().annotations().contains("java/lang/FunctionalInterface");
    if (isCallBack) {
      analysis.exceptions.threatenLock(path, call);
    }
    link(path, done, EffectKind.WRAPS, ElementRegion.WRAPPED);
    link(path, done, EffectKind.OWNED_BY, ElementRegion.OWNER);
    if (result != null && exact == null) {
      analysis.libraryResults.explain(path, callee, call, result);
    }
    path.setResult(result);
    out.add(path);
  }

  private boolean meetsPreconditions(PathState path, Callee callee, Call call) {
    Faults faults = analysis.faults;
    for (Effect effect : callee.model.effects()) {
      boolean met =
          switch (effect.kind()) {
            case REQUIRES_NONNULL, REQUIRES_TRUE -> require(path, at(call, effect, 0));
            case REQUIRES_PRESENT ->
                require(path, analysis.libraryResults.content(call.receiver()));
            case UNWRAPS ->
                faults.dereference(
                    path,
                    analysis.libraryResults.content(call.receiver()),
                    Dereference.Use.UNWRAP,
                    call.display());
            case DIVISOR -> faults.run(path, new Division(at(call, effect, 0)));
            case INDEX ->
                faults.run(
                    path,
                    new Indexing(
                        at(call, effect, 0),
                        analysis.containers.size(path.state(), callee, call.receiver()),
                        false,
                        call.display()));
            case SLICE -> {
              Value size = analysis.containers.size(path.state(), callee, call.receiver());
              Value end = effect.slots().size() > 1 ? at(call, effect, 1) : size;
              yield faults.run(path, new Indexing(end, size, true, call.display()))
                  && faults.run(path, new Indexing(at(call, effect, 0), end, true, call.display()));
            }
            default -> true;
          };
      if (!met) {
        return false;
      }
    }
    return true;
  }

  private boolean require(PathState path, Value value) {
    return path.narrowTo(
        analysis.solver.constrain(path.state(), value, Range.NON_ZERO, Basis.ASSUMED));
  }

  private void flow(PathState path, Call call, boolean exactResult) {
    Effect sanitizes = call.model().first(EffectKind.SANITIZES);
    for (Effect effect : call.model().all(EffectKind.FLOWS)) {
      int last = effect.slots().size() - 1;
      Value target = call.at(effect.slot(last));
      boolean toResult = effect.slot(last) == Effect.RETURN;
      for (int i = 0; i < last && target != null && !(toResult && exactResult); i++) {
        Value source = call.at(effect.slot(i));
        if (source != null) {
          analysis.derivations.derive(
              path,
              source,
              target,
              sanitizes != null && toResult
                  ? ImmutableSet.copyOf(sanitizes.words())
                  : editsSeparators(call)
                      ? ImmutableSet.of(Derivation.SEPARATORS_EDITED)
                      : ImmutableSet.of());
        }
      }
    }
  }

  private void sideEffects(PathState path, Callee callee, Call call) {
    Model model = callee.model;
    if (callee.isConstructor()) {
      analysis.forgetting.mutate(path, call.receiver());
    }
    if (model.has(EffectKind.PURE) || model.has(EffectKind.READS)) {
      return;
    }
    int receivers = callee.hasReceiver() ? 1 : 0;
    for (int slot = 0; slot < call.operands().size() - receivers; slot++) {
      Value argument = call.argument(slot);
      if (callee.lentParameters.get(slot)) {
        analysis.forgetting.mutate(path, argument);
      } else {
        analysis.forgetting.expose(path, argument);
      }
    }
    if (callee.hasReceiver() && !callee.isConstructor() && !model.has(EffectKind.IMMUTABLE)) {
      // The library calls back into the program's own subclasses.
      ClassInfo type =
          call.receiver().sort().isReference()
              ? analysis.view.find(call.receiver().sort().type())
              : null;
      boolean callsBack = model.isEmpty() && type != null && type.role() != Role.JDK;
      if (callsBack
          || model.has(EffectKind.SHARES)
          || (call.receiver() instanceof Allocation function && function.closure() != null)) {
        analysis.forgetting.expose(path, call.receiver());
      } else {
        analysis.forgetting.mutate(path, call.receiver());
      }
    }
    if ((model.isEmpty() && !makesException(callee))
        || model.has(EffectKind.CALLS)
        || model.has(EffectKind.CALLS_LATER)) {
      analysis.calls.runUnknownCode(path);
    }
  }

  private boolean makesException(Callee callee) {
    return callee.isConstructor()
        && analysis.view.isSubtype(callee.method.owner(), Exceptions.THROWABLE) == Answer.YES;
  }

  private void link(PathState path, Call call, EffectKind kind, String aspect) {
    Value product = call.product();
    List<Effect> effects = call.model().all(kind);
    for (int i = 0; i < effects.size(); i++) {
      Value other = at(call, effects.get(i), 0);
      // One link is followed; what else the product wraps is taken as handed over.
      if (i > 0) {
        analysis.forgetting.expose(path, other);
      } else if (product != null && !product.equals(other)) {
        path.moveTo(path.state().bind(analysis.values.element(product, aspect, null), other));
      }
    }
  }

  /** Whether the call replaces path separators in a string, or cuts it where a search found one. */
  private static boolean editsSeparators(Call call) {
    String name = call.method().name();
    if (!call.method().owner().equals("java/lang/String")
        || call.operands().size() < 2
        || !(name.startsWith("replace") || name.equals("substring"))) {
      return false;
    }
    Value mark = Operation.withoutOffset(call.argument(0));
    if (name.equals("substring")) {
      mark =
          mark instanceof Content found && found.region() instanceof ElementRegion search
              ? search.key()
              : null;
    }
    return Derivations.isSeparator(mark);
  }
}
