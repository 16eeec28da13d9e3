package dev.pathwise.engine;

import static dev.pathwise.engine.LibraryCalls.at;
import static dev.pathwise.state.ElementRegion.CONTAINS;
import static dev.pathwise.state.ElementRegion.ELEMENT;
import static dev.pathwise.state.ElementRegion.KEYS_OF;
import static dev.pathwise.state.ElementRegion.SIZE;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.ir.Types;
import dev.pathwise.model.Effect;
import dev.pathwise.model.EffectKind;
import dev.pathwise.state.Arithmetic;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Operation.Op;
import dev.pathwise.state.Origin;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What modelled calls do to the contents of collections and maps: sizes, the keys present, and
 * elements at known keys and positions.
 */
final class Containers {
  /** Positions of a list that are followed one by one. */
  private static final int POSITIONS = 8;

  private final Analysis analysis;

  Containers(Analysis analysis) {
    this.analysis = analysis;
  }

  /** The size of a collection, or the length of a string or builder. */
  Value size(ProgramState state, Callee callee, Value container) {
    boolean isString =
        callee.method.owner().equals("java/lang/String") || Arithmetic.isString(container);
    return isString ? analysis.arithmetic.length(container) : size(state, container);
  }

  private Value size(ProgramState state, Value container) {
    return analysis.heap.load(state, container, SIZE, null, Sort.SIZE);
  }

  private Value contains(ProgramState state, Value container, Value key) {
    return analysis.solver.range(state, size(state, container)).is(0)
        ? analysis.values.truth(false)
        : analysis.heap.load(state, container, CONTAINS, key, Sort.BOOLEAN);
  }

  private @Nullable Value bound(
      ProgramState state, Value container, String aspect, @Nullable Value key) {
    return state.store().get(analysis.values.element(container, aspect, key));
  }

  private void bind(
      PathState path, Value container, String aspect, @Nullable Value key, Value value) {
    path.moveTo(path.state().bind(analysis.values.element(container, aspect, key), value));
  }

  /** A boxed constant is the same key in every method. */
  private static Value key(Call call, Effect effect) {
    Value key = at(call, effect, 0);
    return key instanceof Operation box && box.op() == Op.BOX && box.left().isConstant()
        ? box.left()
        : key;
  }

  /** The call's result, if the contents determine it. */
  @Nullable Value read(PathState path, Callee callee, Call call) {
    for (Effect effect : callee.model.effects()) {
      switch (effect.kind()) {
        case MAP_CONTAINS, CONTAINS -> {
          return Arithmetic.isString(call.receiver())
              ? null
              : contains(path.state(), call.receiver(), key(call, effect));
        }
        case MAP_GET -> {
          return lookUp(path, call, key(call, effect), null);
        }
        case MAP_GET_OR -> {
          return lookUp(path, call, key(call, effect), at(call, effect, 1));
        }
        case LIST_GET, LIST_REMOVE -> {
          return callee.result == null
              ? null
              : analysis.heap.loadElement(
                  path, call.receiver(), at(call, effect, 0), callee.result);
        }
        default -> {}
      }
    }
    return null;
  }

  private @Nullable Value lookUp(PathState path, Call call, Value key, @Nullable Value fallback) {
    ProgramState state = path.state();
    Value map = call.receiver();
    Value known = bound(state, map, ELEMENT, key);
    if (known != null) {
      return known;
    }
    Range present = analysis.solver.range(state, contains(state, map, key));
    if (present.is(0) && fallback != null) {
      return fallback;
    }
    // That a loop put nothing into the map is no sign that the key can be missing.
    boolean stated =
        path.guesses().approximations() == 0
            || !analysis.solver.range(state, size(state, map)).is(0);
    if (present.is(0) && stated && !map.sort().descriptor().equals("Ljava/util/Properties;")) {
      Value absent = analysis.values.nullValue(ValueFactory.name(analysis.site, 0));
      analysis.arise(
          path,
          absent,
          Origin.of(
              Origin.Cause.ABSENT_KEY,
              call.display(),
              analysis.trace(
                  "the key is not in the map, so `%s` returns null", call.display(), null)),
          List.of());
      return absent;
    }
    if (fallback != null) {
      return null;
    }
    Value value = analysis.heap.load(state, map, ELEMENT, key, Sort.of(call.method().returnType()));
    if (present.is(1)) {
      path.narrowTo(analysis.solver.constrain(state, value, Range.ONE, Basis.IMPLIED));
    } else if (analysis.solver.range(state, value).contains(0)) {
      String name = Types.simpleName(call.method().owner()) + "." + call.display();
      analysis.arise(
          path,
          value,
          Origin.of(
              call.model().has(EffectKind.NULLABLE) ? Origin.Cause.MODEL : Origin.Cause.RARE_MODEL,
              name,
              analysis.trace("`%s` returns null for a missing key", name, null)),
          call.operands());
    }
    return value;
  }

  /** Applies the call's change to the contents; true if that is all that the call does. */
  boolean write(PathState path, Callee callee, Call call, ProgramState before) {
    Value result = call.result();
    for (Effect effect : callee.model.effects()) {
      switch (effect.kind()) {
        case NEW_EMPTY -> {
          Value made = call.product();
          if (made != null
              && Iterables.all(
                  call.operands(),
                  operand -> operand.equals(made) || !operand.sort().isReference())) {
            bind(path, made, SIZE, null, analysis.values.integer(0));
            return true;
          }
        }
        case CLEARS -> {
          analysis.forgetting.mutate(path, call.receiver());
          bind(path, call.receiver(), SIZE, null, analysis.values.integer(0));
          return true;
        }
        case MAP_PUT -> {
          return put(path, call.receiver(), key(call, effect), at(call, effect, 1));
        }
        case MAP_ENSURES -> {
          call.operands()
              .subList(1, call.operands().size())
              .forEach(argument -> analysis.forgetting.expose(path, argument));
          Value held = analysis.conjure(1, Sort.OBJECT.within(Range.ONE));
          analysis.derivations.derive(path, call.receiver(), held);
          return put(path, call.receiver(), key(call, effect), held);
        }
        case MAP_REMOVE -> {
          analysis.forgetting.mutate(path, call.receiver());
          bind(path, call.receiver(), CONTAINS, key(call, effect), analysis.values.truth(false));
          return true;
        }
        case LIST_ADD -> {
          return splice(
              path, callee, call.receiver(), size(before, call.receiver()), 0, at(call, effect, 0));
        }
        case LIST_INSERT -> {
          return splice(path, callee, call.receiver(), at(call, effect, 0), 0, at(call, effect, 1));
        }
        case LIST_SET -> {
          return splice(path, callee, call.receiver(), at(call, effect, 0), 1, at(call, effect, 1));
        }
        case LIST_REMOVE -> {
          return splice(path, callee, call.receiver(), at(call, effect, 0), 1, null);
        }
        case MAP_KEYS -> {
          if (result != null) {
            bind(path, result, KEYS_OF, null, call.receiver());
          }
        }
        case ITERATES -> iterate(path, call.receiver(), result);
        case NEXT -> {
          Value map = bound(before, call.receiver(), KEYS_OF, null);
          if (map != null && result != null) {
            path.narrowTo(
                analysis.solver.constrain(
                    path.state(), contains(path.state(), map, result), Range.ONE, Basis.IMPLIED));
          }
        }
        default -> {}
      }
    }
    return false;
  }

  private void iterate(PathState path, Value collection, @Nullable Value iterator) {
    if (iterator == null) {
      return;
    }
    Value map = bound(path.state(), collection, KEYS_OF, null);
    if (map != null) {
      bind(path, iterator, KEYS_OF, null, map);
    }
    // The first hasNext() agrees with isEmpty(), so that two walks of one collection agree too.
    bind(
        path,
        iterator,
        "hasNext()Z",
        null,
        analysis.arithmetic.isNonZero(size(path.state(), map == null ? collection : map)));
  }

  private boolean put(PathState path, Value map, Value key, Value value) {
    analysis.forgetting.expose(path, key);
    analysis.forgetting.expose(path, value);
    analysis.forgetting.forgetGetters(path, map);
    analysis.heap.store(path, analysis.values.element(map, ELEMENT, key), value);
    analysis.heap.store(
        path, analysis.values.element(map, CONTAINS, key), analysis.values.truth(true));
    bind(path, map, SIZE, null, analysis.conjure(2, Sort.SIZE.within(Range.POSITIVE)));
    return true;
  }

  /**
   * Replaces {@code removed} elements from {@code position} on by {@code added}, if there is one.
   */
  private boolean splice(
      PathState path,
      Callee callee,
      Value list,
      Value position,
      int removed,
      @Nullable Value added) {
    ProgramState before = path.state();
    Value size = size(before, list);
    boolean ordered = callee.owners.contains("java/util/List");
    List<Value> elements = new ArrayList<>();
    if (ordered
        && size instanceof IntValue count
        && count.value() < POSITIONS
        && position instanceof IntValue index
        && index.value() >= 0
        && index.value() + removed <= count.value()) {
      for (int i = 0; i < count.value(); i++) {
        elements.add(
            analysis.heap.load(before, list, ELEMENT, analysis.values.integer(i), Sort.OBJECT));
      }
      elements.subList((int) index.value(), (int) index.value() + removed).clear();
      if (added != null) {
        elements.add((int) index.value(), added);
      }
    }
    if (added != null) {
      analysis.forgetting.expose(path, added);
    }
    analysis.forgetting.mutate(path, list);
    for (int i = 0; i < elements.size(); i++) {
      bind(path, list, ELEMENT, analysis.values.integer(i), elements.get(i));
    }
    int growth = (added == null ? 0 : 1) - removed;
    boolean counted = ordered && (size instanceof IntValue || growth == 0);
    bind(
        path,
        list,
        SIZE,
        null,
        counted
            ? analysis.arithmetic.binary(Op.ADD, size, analysis.values.integer(growth), false)
            : analysis.conjure(2, added == null ? Sort.SIZE : Sort.SIZE.within(Range.POSITIVE)));
    return true;
  }
}
