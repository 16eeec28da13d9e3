package dev.pathwise.engine;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.ir.Comparison;
import dev.pathwise.ir.Types;
import dev.pathwise.model.Effect;
import dev.pathwise.model.EffectKind;
import dev.pathwise.model.Model;
import dev.pathwise.program.Answer;
import dev.pathwise.state.Arithmetic;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Operation.Op;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Range;
import dev.pathwise.state.Sort;
import dev.pathwise.state.StringValue;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out a modelled call's result, and why it may be a bad one. */
final class LibraryResults {
  private final Analysis analysis;

  LibraryResults(Analysis analysis) {
    this.analysis = analysis;
  }

  /** What an {@code Optional} holds, as a reference that is null when it is empty. */
  Value content(Value optional) {
    return analysis.arithmetic.unbox(optional, Sort.OBJECT);
  }

  Value result(PathState path, Callee callee, Call call, Sort sort) {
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
            && (!callee.model.has(EffectKind.OPENS) || callee.model.has(EffectKind.OWNED_BY));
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
          Op.AND, arithmetic.isNonZero(LibraryCalls.at(call, falseIfNull, 0)), result, false);
    }
    return trueIfNull == null
        ? result
        : arithmetic.binary(
            Op.OR, arithmetic.isZero(LibraryCalls.at(call, trueIfNull, 0)), result, false);
  }

  /** The result, if this effect determines it. */
  private @Nullable Value compute(
      PathState path, Callee callee, Call call, Effect effect, Sort sort) {
    Arithmetic arithmetic = analysis.arithmetic;
    return switch (effect.kind()) {
      case OWNER -> {
        Value owner =
            analysis.heap.load(path.state(), call.receiver(), ElementRegion.OWNER, null, sort);
        // The rows of a database's metadata are owned by something that is no statement.
        yield analysis.view.isSubtype(owner.sort().type(), sort.type()) == Answer.YES
            ? owner
            : null;
      }
      case RETURNS -> LibraryCalls.at(call, effect, 0);
      case SAME_TYPE ->
          analysis.conjure(
              0,
              LibraryCalls.at(call, effect, 0) instanceof NullValue
                  ? sort
                  : LibraryCalls.at(call, effect, 0).sort().within(Range.ONE));
      case IS_NULL -> arithmetic.isZero(LibraryCalls.at(call, effect, 0));
      case IS_NONNULL -> arithmetic.isNonZero(LibraryCalls.at(call, effect, 0));
      case FIRST_NONNULL ->
          choose(
              path,
              LibraryCalls.at(call, effect, 0),
              LibraryCalls.at(call, effect, 1),
              sort.within(Range.ONE));
      case EQUALS ->
          isComparable(LibraryCalls.at(call, effect, 0))
                  || isComparable(LibraryCalls.at(call, effect, 1))
              ? arithmetic.equal(LibraryCalls.at(call, effect, 0), LibraryCalls.at(call, effect, 1))
              : null;
      case BOXES -> {
        Value held = LibraryCalls.at(call, effect, 0);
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
              ? choose(path, content(call.receiver()), LibraryCalls.at(call, effect, 0), sort)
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
                  && LibraryCalls.at(call, effect, 0) instanceof IntValue index
                  && index.value() >= 0
                  && index.value() < text.value().length()
              ? analysis.values.integer(text.value().charAt((int) index.value()))
              : null;
      case SIZE -> analysis.containers.size(path.state(), callee, call.receiver());
      case IS_EMPTY ->
          arithmetic.isZero(analysis.containers.size(path.state(), callee, call.receiver()));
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

  /** Says why a result may be a bad one. */
  void explain(PathState path, Callee callee, Call call, Value result) {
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
          model.has(EffectKind.NULLABLE) && !hasJustAnswered(path, callee, call)
              ? Origin.Cause.MODEL
              : Origin.Cause.RARE_MODEL,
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
                analysis.containers.size(path.state(), callee, call.receiver()),
                Basis.IMPLIED));
      }
    } else {
      analysis.calls.explainAnnotation(path, callee, call, result);
    }
  }

  /**
   * Whether the path has read through this unchanging object before, as by listing a folder twice.
   */
  private static boolean hasJustAnswered(PathState path, Callee callee, Call call) {
    if (!callee.hasReceiver()
        || !callee.model.has(EffectKind.IMMUTABLE)
        || callee.model.has(EffectKind.PURE)) {
      return false;
    }
    for (Trail at = path.trail(); at != null; at = at.previous()) {
      if (at.subject() instanceof Conjured
          && at.detail() instanceof Trail.Birth birth
          && birth.arguments().indexOf(call.receiver()) == 0) {
        return true;
      }
    }
    return false;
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
}
