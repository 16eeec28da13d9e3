package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import dev.pathwise.adt.PersistentMap;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Exposure;
import dev.pathwise.state.FieldRegion;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Region;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Forgets what code that is not analysed may have changed, and remembers which unknowns stand for
 * forgotten facts.
 */
@SuppressWarnings("ReferenceEquality") // Values and states are interned.
final class Forgetting {
  private final Analysis analysis;

  Forgetting(Analysis analysis) {
    this.analysis = analysis;
  }

  private static final Set<String> IMMUTABLE =
      Set.of(
          "Ljava/lang/String;",
          "Ljava/lang/Integer;",
          "Ljava/lang/Long;",
          "Ljava/lang/Boolean;",
          "Ljava/lang/Character;",
          "Ljava/lang/Double;",
          "Ljava/lang/Class;",
          "Ljava/io/File;",
          "Ljava/nio/file/Path;");

  /** The unknowns that took the place of forgotten facts. */
  private final Map<Value, Region> forgotten = new HashMap<>(2);

  /**
   * Forgets the falsy and numeric answers of the getters of {@code base}, or of any object if that
   * is null.
   */
  void forgetAnswers(PathState path, @Nullable Value base) {
    ProgramState state = path.state();
    path.moveTo(
        state.withStore(
            state
                .store()
                .removeIf(
                    (region, value) ->
                        (base == null || region.base() == base)
                            && Heap.isAnswer(region)
                            && isFragile(state, value))));
  }

  /** Forgets a library object's elements, size and getters, or an array's elements. */
  void mutate(PathState path, Value value) {
    if (isMutable(value)) {
      drop(
          path,
          (region, held) ->
              region.base() == value && region instanceof ElementRegion && !region.isStable());
      raise(path, value, new Exposure(false, 0, analysis.site));
    }
  }

  /**
   * Unbinds regions; the objects that they held can now be reached in ways that the path does not
   * see.
   */
  void drop(PathState path, BiPredicate<Region, Value> doomed) {
    PersistentMap<Region, Value> before = path.state().store();
    PersistentMap<Region, Value> after = before.removeIf(doomed);
    if (after != before) {
      path.moveTo(path.state().withStore(after));
      before.forEachDifference(after, (region, value, gone) -> expose(path, requireNonNull(value)));
    }
  }

  private static boolean isMutable(Value value) {
    return value instanceof Symbol symbol
        && value.sort().isReference()
        && (symbol.isBase()
            || symbol.isTracked()
            || symbol instanceof Allocation
            || symbol instanceof Operation
            || (symbol.isInput() && symbol.depth() <= 2))
        && !IMMUTABLE.contains(value.sort().descriptor());
  }

  static void raise(PathState path, Value value, Exposure more) {
    ProgramState state = path.state();
    if (value instanceof Symbol symbol) {
      path.moveTo(
          state.withExposures(state.exposures().put(symbol, state.exposure(symbol).or(more))));
    }
  }

  /**
   * Hands an object, and all that it reaches, to unknown code. That may keep it, close it or set
   * its fields; fields known not to be null stay so.
   */
  void expose(PathState path, Value value) {
    if (!isMutable(value) || path.state().exposure(value).fields() == analysis.site) {
      return;
    }
    // Anyone can reach a static field's object, so handing it over changes nothing unless the path
    // knows something of it.
    if (Heap.isStatic(value) && !((Symbol) value).isBase() && !((Symbol) value).isTracked()) {
      return;
    }
    if (value instanceof Operation operation) {
      expose(path, operation.left());
      return;
    }
    ProgramState before = path.state();
    boolean hasRegions = ((Symbol) value).isBase();
    if (hasRegions) {
      keepNonNullFields(path, value);
    }
    raise(path, value, new Exposure(true, analysis.site, analysis.site));
    if (((Symbol) value).isTracked()) {
      analysis.checkers.tell(analysis.view.registry().escapes, value, path, null);
    }

    if (!hasRegions) {
      return;
    }
    before
        .store()
        .forEach(
            (region, held) -> {
              if (isWithin(region, value)) {
                boolean isElement = region instanceof ElementRegion && !Heap.isAnswer(region);
                if (!region.isStable() && (isElement || isFragile(before, held))) {
                  path.moveTo(path.state().withStore(path.state().store().remove(region)));
                  if (isElement && region.base() != value) {
                    raise(
                        path, requireNonNull(region.base()), new Exposure(false, 0, analysis.site));
                  }
                }
                if (!(held instanceof Content content && isWithin(content.region(), value))) {
                  expose(path, held);
                }
              }
            });
  }

  static boolean isWithin(Region region, Value root) {
    for (Value at = region.base();
        at != null;
        at = at instanceof Content content ? content.region().base() : null) {
      if (at == root) {
        return true;
      }
    }
    return false;
  }

  /** Whether a fact about the value is a number or a null, which unknown code may well change. */
  private boolean isFragile(ProgramState state, Value value) {
    Operation box = Operation.matching(value, Operation.Op.BOX);
    return !value.sort().isReference()
        || analysis.solver.range(state, value).is(0)
        || (box != null && isFragile(state, box.left()));
  }

  private static boolean isCurrent(ProgramState state, Content content) {
    Region region = content.region();
    Value base = region.base();
    int version =
        base == null
            ? 0
            : region instanceof FieldRegion
                ? Heap.fieldVersion(state, base)
                : state.exposure(base).contents();
    return version == content.version() && !state.store().containsKey(region);
  }

  /**
   * Unknown code ran, and may have filled any field or collection that the path knew to be null or
   * empty.
   */
  void forgetAbsences(PathState path) {
    forget(path, false);
  }

  /** Forgets every null and number in the heap. */
  void forgetEverything(PathState path) {
    forget(path, true);
  }

  private void forget(PathState path, boolean everything) {
    ProgramState state = path.state();
    state
        .store()
        .forEach(
            (region, value) -> {
              boolean isPrivate =
                  region.base() instanceof Allocation && !state.exposure(region.base()).escaped();
              boolean absent = value.isConstant() || analysis.solver.range(state, value).is(0);
              if (!region.isStable()
                  && (everything || (!isPrivate && absent && canBeAbsent(region, value)))
                  && isFragile(state, value)) {
                unknow(path, region, value);
              }
              // The code may call back into the object that an argument was just installed in.
              if (value instanceof Parameter
                  && region.field() != null
                  && !region.isStable()
                  && region.isInput()
                  && !analysis.method.isConstructor()) {
                expose(path, value);
              }
            });
    state
        .constraints()
        .forEach(
            (symbol, constraint) -> {
              Symbol held =
                  symbol instanceof Operation operation
                          && operation.op() == Operation.Op.UNBOX
                          && operation.left() instanceof Symbol box
                      ? box
                      : symbol;
              if (held instanceof Content content && !content.region().isStable()) {
                boolean fragile =
                    everything
                        ? !symbol.sort().isReference() || constraint.range().is(0)
                        : constraint.range().is(0) && canBeAbsent(content.region(), symbol);
                if (fragile && isCurrent(state, content)) {
                  unknow(path, content.region(), content);
                }
              }
            });
  }

  /**
   * Flags and counters are left alone, since forgetting them lets two tests of one flag disagree.
   */
  private static boolean canBeAbsent(Region region, Value value) {
    Value base = region.base();
    if (region instanceof ElementRegion element) {
      return isMutable(requireNonNull(base))
          && (value.sort().isReference()
              || element.aspect().equals(ElementRegion.SIZE)
              || element.aspect().equals(ElementRegion.CONTAINS));
    }
    return value.sort().isReference() || (base == null && value.isConstant());
  }

  private void unknow(PathState path, Region region, Value old) {
    Sort sort =
        Heap.isAnswer(region) && old instanceof Content ? old.sort() : Heap.sortOf(region, old);
    Value unknown = analysis.conjure(Integer.MIN_VALUE + region.id(), sort);
    forgotten.put(unknown, region);
    path.moveTo(path.state().bind(region, unknown));
  }

  /** Forgets all that the getters of {@code base} answered. */
  void forgetGetters(PathState path, Value base) {
    path.moveTo(
        path.state()
            .withStore(
                path.state()
                    .store()
                    .removeIf((region, value) -> region.base() == base && Heap.isAnswer(region))));
  }

  /** Unbinds a region, leaving its content unknown. */
  void giveUp(PathState path, Region region, boolean leaving) {
    Value held = path.state().store().get(region);
    Value base = region.base();
    path.moveTo(path.state().withStore(path.state().store().remove(region)));
    if (base == null) {
      analysis.callsUnknown = true;
      // Nothing else would keep the field from reading as it did on entry.
      if (held != null && !leaving && !region.isStable()) {
        unknow(path, region, held);
      }
    } else if (!Heap.isAnswer(region)) {
      raise(
          path,
          base,
          region instanceof FieldRegion
              ? new Exposure(true, analysis.site, 0)
              : new Exposure(false, 0, analysis.site));
    }
    if (held instanceof Allocation
        || held instanceof Parameter
        || (held instanceof Symbol symbol && symbol.isTracked())) {
      expose(path, held);
    }
  }

  private void keepNonNullFields(PathState path, Value value) {
    ProgramState before = path.state();
    before
        .constraints()
        .forEach(
            (symbol, constraint) -> {
              if (constraint.range().is(1)
                  && symbol instanceof Content content
                  && content.region() instanceof FieldRegion region
                  && !region.isStable()
                  && symbol.sort().isReference()
                  && isWithin(region, value)
                  && isCurrent(before, content)) {
                path.moveTo(path.state().bind(region, content));
              }
            });
  }

  /** The region that an unknown value was read from; null if it is none's. */
  @Nullable Region sourceOf(Value value) {
    return value instanceof Content content
        ? content.region()
        : value instanceof Conjured ? forgotten.get(value) : null;
  }

  /**
   * Whether the value is that of a field which the path knew to be null before a call that may have
   * set it.
   */
  boolean wasAbsent(ProgramState state, Value value) {
    Region region = value.isInput() ? null : sourceOf(value);
    if (region == null || !region.isInput()) {
      return false;
    }
    FieldRef field = region.field();
    Constraint before =
        field == null
            ? null
            : state
                .constraints()
                .get(analysis.values.content(region, 0, analysis.view.facts(field).sort()));
    return before != null && before.range().is(0);
  }

  /** {@code joined}, noted as forgotten too if the value that it replaces in the region was. */
  Value standingFor(Region region, Value replaced, Value joined) {
    if (joined instanceof Conjured && !forgotten.isEmpty() && forgotten.containsKey(replaced)) {
      forgotten.put(joined, region);
    }
    return joined;
  }
}
