package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Dereference;
import dev.pathwise.checker.Derivation;
import dev.pathwise.checker.Division;
import dev.pathwise.checker.Indexing;
import dev.pathwise.ir.Comparison;
import dev.pathwise.ir.Types;
import dev.pathwise.model.Effect;
import dev.pathwise.model.EffectKind;
import dev.pathwise.model.Model;
import dev.pathwise.program.Answer;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.Role;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Arithmetic;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Operation.Op;
import dev.pathwise.state.Origin;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Sort;
import dev.pathwise.state.StringValue;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a call by its library model. With no model, a library method changes its receiver and keeps
 * its arguments.
 */
final class LibraryCalls {
  private final Analysis analysis;
  private final Containers containers;

  LibraryCalls(Analysis analysis) {
    this.analysis = analysis;
    this.containers = new Containers(analysis);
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
      analysis.calls.lend(
          path, at(call, effect, 0), callee.hasReceiver() ? call.receiver() : null, false);
    }
    for (Effect effect : model.all(EffectKind.CALLS_LATER)) {
      analysis.calls.lend(path, at(call, effect, 0), null, true);
    }

    ProgramState before = path.state();
    Value exact = containers.read(path, callee, call);
    Value result =
        exact != null || callee.result == null ? exact : result(path, callee, call, callee.result);
    Call done = call.returning(result);
    if (analysis.derivations.isWanted()) {
      flow(path, done, exact != null);
    }
    if (!containers.write(path, callee, done, before)) {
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
      explain(path, callee, call, result);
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
            case REQUIRES_PRESENT -> require(path, content(call.receiver()));
            case UNWRAPS ->
                faults.dereference(
                    path, content(call.receiver()), Dereference.Use.UNWRAP, call.display());
            case DIVISOR -> faults.run(path, new Division(at(call, effect, 0)));
            case INDEX ->
                faults.run(
                    path,
                    new Indexing(
                        at(call, effect, 0),
                        containers.size(path.state(), callee, call.receiver()),
                        false,
                        call.display()));
            case SLICE -> {
              Value size = containers.size(path.state(), callee, call.receiver());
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

  /** What an {@code Optional} holds, as a reference that is null when it is empty. */
  private Value content(Value optional) {
    return analysis.arithmetic.unbox(optional, Sort.OBJECT);
  }

  private Value result(PathState path, Callee callee, Call call, Sort sort) {
    Value computed = null;
    for (int i = 0; computed == null && i < callee.model.effects().size(); i++) {
      computed = compute(path, callee, call, callee.model.effects().get(i), sort);
    }
    if (computed != null) {
      return analysis.bounded(path.state(), computed);
    }
    List<Value> operands = call.operands();
    boolean repeats =
        callee.model.has(EffectKind.PURE)
            && !operands.isEmpty()
            && operands.size() <= 2
            && !callee.model.has(EffectKind.OPENS);
    Value result =
        repeats
            ? analysis.heap.load(
                path.state(),
                operands.get(0),
                callee.aspect,
                operands.size() > 1 ? operands.get(1) : null,
                sort)
            : analysis.conjure(0, sort);
    Effect falseIfNull = callee.model.first(EffectKind.FALSE_IF_NULL);
    Effect trueIfNull = callee.model.first(EffectKind.TRUE_IF_NULL);
    Arithmetic arithmetic = analysis.arithmetic;
    if (falseIfNull != null) {
      return arithmetic.binary(
          Op.AND, arithmetic.isNonZero(at(call, falseIfNull, 0)), result, false);
    }
    return trueIfNull == null
        ? result
        : arithmetic.binary(Op.OR, arithmetic.isZero(at(call, trueIfNull, 0)), result, false);
  }

  /** The result, if this effect determines it. */
  private @Nullable Value compute(
      PathState path, Callee callee, Call call, Effect effect, Sort sort) {
    Arithmetic arithmetic = analysis.arithmetic;
    return switch (effect.kind()) {
      case RETURNS -> at(call, effect, 0);
      case SAME_TYPE ->
          analysis.conjure(
              0,
              at(call, effect, 0) instanceof NullValue
                  ? sort
                  : at(call, effect, 0).sort().within(Range.ONE));
      case IS_NULL -> arithmetic.isZero(at(call, effect, 0));
      case IS_NONNULL -> arithmetic.isNonZero(at(call, effect, 0));
      case FIRST_NONNULL ->
          choose(path, at(call, effect, 0), at(call, effect, 1), sort.within(Range.ONE));
      case EQUALS ->
          isComparable(at(call, effect, 0)) || isComparable(at(call, effect, 1))
              ? arithmetic.equal(at(call, effect, 0), at(call, effect, 1))
              : null;
      case BOXES -> {
        Value held = at(call, effect, 0);
        boolean isPrimitiveOptional =
            !held.sort().isReference() && sort.descriptor().startsWith("Ljava/util/Optional");
        yield arithmetic.box(
            isPrimitiveOptional ? arithmetic.box(held, Sort.OBJECT.descriptor()) : held,
            sort.descriptor());
      }
      case UNBOXES -> arithmetic.unbox(call.receiver(), sort);
      case EMPTY -> {
        Value nothing = analysis.values.nullValue(ValueFactory.name(analysis.site, 0));
        analysis.arise(
            path,
            nothing,
            Origin.of(
                Origin.Cause.LITERAL, "", analysis.trace("an empty `Optional` is made", "", null)),
            List.of());
        yield arithmetic.box(nothing, sort.descriptor());
      }
      case IS_PRESENT -> arithmetic.isNonZero(content(call.receiver()));
      case IS_ABSENT -> arithmetic.isZero(content(call.receiver()));
      case UNWRAPS, REQUIRES_PRESENT -> sort.isReference() ? content(call.receiver()) : null;
      case OR_ELSE ->
          sort.isReference()
              ? choose(path, content(call.receiver()), at(call, effect, 0), sort)
              : null;
      case READ_VIEW ->
          analysis.values.operation(
              Op.READ_VIEW, call.receiver(), null, "", sort.within(Range.ONE));
      case WRITE_VIEW ->
          analysis.values.operation(
              Op.WRITE_VIEW, call.receiver(), null, "", sort.within(Range.ONE));
      case ORDINAL -> arithmetic.ordinal(call.receiver());
      case STRING_HASH ->
          analysis.solver.constant(path.state(), call.receiver()) instanceof StringValue text
              ? analysis.values.integer(text.value().hashCode())
              : null;
      case CHAR_AT ->
          call.receiver() instanceof StringValue text
                  && at(call, effect, 0) instanceof IntValue index
                  && index.value() >= 0
                  && index.value() < text.value().length()
              ? analysis.values.integer(text.value().charAt((int) index.value()))
              : null;
      case SIZE -> containers.size(path.state(), callee, call.receiver());
      case IS_EMPTY -> arithmetic.isZero(containers.size(path.state(), callee, call.receiver()));
      default -> null;
    };
  }

  /** Whether {@code equals} on the value cannot change with time. */
  private static boolean isComparable(Value value) {
    return value.isConstant() || Arithmetic.isString(value);
  }

  /** {@code preferred} unless it is null, and otherwise {@code fallback}. */
  private Value choose(PathState path, Value preferred, Value fallback, Sort sort) {
    Range first = analysis.solver.range(path.state(), preferred);
    if (first.isSingle()) {
      return first.is(0) ? fallback : preferred;
    }
    Value either =
        analysis.conjure(
            0, analysis.solver.range(path.state(), fallback).is(1) ? sort.within(Range.ONE) : sort);
    if (fallback instanceof NullValue) {
      analysis.arise(
          path,
          either,
          Origin.of(
              Origin.Cause.MODEL,
              "orElse(null)",
              analysis.trace("`%s` can return null", "orElse(null)", null)),
          List.of(preferred));
    }
    return either;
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
      analysis.heap.mutate(path, call.receiver());
    }
    if (model.has(EffectKind.PURE) || model.has(EffectKind.READS)) {
      return;
    }
    int receivers = callee.hasReceiver() ? 1 : 0;
    for (int slot = 0; slot < call.operands().size() - receivers; slot++) {
      Value argument = call.argument(slot);
      if (callee.lentParameters.get(slot)) {
        analysis.heap.mutate(path, argument);
      } else {
        analysis.heap.expose(path, argument);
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
        analysis.heap.expose(path, call.receiver());
      } else {
        analysis.heap.mutate(path, call.receiver());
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
        analysis.heap.expose(path, other);
      } else if (product != null && !product.equals(other)) {
        path.moveTo(path.state().bind(analysis.values.element(product, aspect, null), other));
      }
    }
  }

  /** Says why a result may be a bad one. */
  private void explain(PathState path, Callee callee, Call call, Value result) {
    Model model = callee.model;
    if (model.has(EffectKind.NONNULL_FOR)
        && call.argument(0) instanceof StringValue key
        && Iterables.any(
            model.all(EffectKind.NONNULL_FOR), known -> known.words().contains(key.value()))) {
      path.narrowTo(analysis.solver.constrain(path.state(), result, Range.ONE, Basis.IMPLIED));
    } else if (model.has(EffectKind.NULLABLE) || model.has(EffectKind.RARELY_NULL)) {
      suspect(
          path,
          call,
          result,
          model.has(EffectKind.NULLABLE) ? Origin.Cause.MODEL : Origin.Cause.RARE_MODEL,
          "`%s` can return null");
    } else if (model.has(EffectKind.MAYBE_EMPTY)) {
      suspect(
          path, call, content(result), Origin.Cause.MODEL, "`%s` can return an empty `Optional`");
    } else if (model.has(EffectKind.NOT_FOUND)) {
      suspect(path, call, result, Origin.Cause.MODEL, "`%s` can return -1");
      if (callee.hasReceiver()) {
        path.narrowTo(
            analysis.solver.compare(
                path.state(),
                Comparison.LT,
                result,
                containers.size(path.state(), callee, call.receiver()),
                Basis.IMPLIED));
      }
    } else {
      analysis.calls.explainAnnotation(path, callee, call, result);
    }
  }

  private void suspect(
      PathState path, Call call, Value value, Origin.Cause cause, String template) {
    if (value instanceof Symbol && analysis.solver.range(path.state(), value).min() <= 0) {
      String name = Types.simpleName(call.method().owner()) + "." + call.display();
      analysis.arise(
          path,
          value,
          Origin.of(cause, name, analysis.trace(template, name, null)),
          call.operands());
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
