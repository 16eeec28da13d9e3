package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Arithmetic;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Exposure;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Region;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import org.jspecify.annotations.Nullable;

/** Reads and writes regions. */
@SuppressWarnings("ReferenceEquality") // Values are interned.
final class Heap {
  /** The version of a stable field of a new object whose constructor was not analysed. */
  private static final int INITIALISED = -1;

  private final Analysis analysis;

  Heap(Analysis analysis) {
    this.analysis = analysis;
  }

  /** Whether the region holds what a getter last answered. */
  static boolean isAnswer(Region region) {
    return region instanceof ElementRegion element && element.isAnswer();
  }

  /** Any value that the region could hold, given one that it does. */
  static Sort sortOf(Region region, Value example) {
    if (region.field() != null) {
      return Sort.of(region.field().descriptor());
    }
    return switch (((ElementRegion) region).aspect()) {
      case ElementRegion.SIZE -> Sort.SIZE;
      case ElementRegion.CONTAINS -> Sort.BOOLEAN;
      default -> example.sort().isReference() ? Sort.OBJECT : Sort.LONG;
    };
  }

  Value loadField(ProgramState state, @Nullable Value base, FieldRef field) {
    FieldFacts facts = analysis.view.facts(field);
    return load(state, analysis.values.field(base, facts.field(), facts.stable()), facts.sort());
  }

  Value load(ProgramState state, Value base, String aspect, @Nullable Value key, Sort sort) {
    return load(state, analysis.values.element(base, aspect, key), sort);
  }

  /** What the region holds; {@code sort} describes it where the program does not. */
  Value load(ProgramState state, Region region, Sort sort) {
    Value bound = state.store().get(region);
    if (bound != null) {
      return bound;
    }
    FieldRef field = region.field();
    return analysis.bounded(
        state,
        field != null
            ? unwrittenField(state, region, analysis.view.facts(field))
            : unwrittenElement(state, (ElementRegion) region, sort));
  }

  private Value unwrittenField(ProgramState state, Region region, FieldFacts facts) {
    Value base = region.base();
    int version = base == null ? 0 : fieldVersion(state, base);
    boolean isNew =
        base instanceof Allocation
            || (isUnderConstruction(base)
                && facts.field().owner().equals(analysis.method.owner().name()));
    if (isNew && version == 0 && facts.zeroed()) {
      return zero(region, facts.sort(), facts.field().name());
    }
    if (facts.view() != null) {
      Value lock =
          analysis.values.content(
              analysis.values.field(base, facts.view().lock(), true),
              isNew ? INITIALISED : 0,
              analysis.view.facts(facts.view().lock()).sort());
      return analysis.values.operation(
          facts.view().op(), lock, null, "", facts.sort().within(Range.ONE));
    }
    if (facts.ordinal() >= 0) {
      return analysis.values.enumConstant(facts.field(), facts.ordinal(), facts.enumSize());
    }
    if (facts.constant() instanceof Long number) {
      return analysis.values.integer(number);
    }
    if (facts.constant() instanceof String text) {
      return analysis.values.string(text);
    }
    return analysis.values.content(
        region,
        facts.stable()
            ? isNew || (version != 0 && isUnderConstruction(base)) ? INITIALISED : 0
            : version,
        facts.sort());
  }

  static int fieldVersion(ProgramState state, Value base) {
    if (state.exposures().isEmpty()) {
      return 0;
    }
    int version = 0;
    for (Value at = base;
        at != null;
        at = at instanceof Content content ? content.region().base() : null) {
      version = Math.max(version, state.exposure(at).fields());
    }
    return version;
  }

  private Value unwrittenElement(ProgramState state, ElementRegion region, Sort sort) {
    Value base = region.base();
    int version = region.isStable() ? 0 : state.exposure(base).contents();
    if (base instanceof Allocation
        && version == 0
        && region.key() != null
        && region.key().isConstant()) {
      if (region.aspect().equals(ElementRegion.CONTAINS)) {
        return analysis.values.integer(0);
      }
      if (region.aspect().equals(ElementRegion.ELEMENT)
          && base.sort().descriptor().startsWith("[")) {
        return zero(region, sort, "the element");
      }
    }
    return analysis.values.content(region, version, sort);
  }

  private Value zero(Region region, Sort sort, String name) {
    if (sort.isFloating()) {
      return analysis.values.content(region, INITIALISED, sort);
    }
    if (!sort.isReference()) {
      return analysis.values.integer(0);
    }
    Value unset = analysis.values.nullValue(ValueFactory.name(-1, region.id()));
    if (unset.origin() == null) {
      analysis.values.explain(
          unset,
          new Origin(
              Origin.Cause.UNSET,
              name,
              analysis.trace(
                  region.field() == null ? "nothing has set %s yet" : "nothing has set `%s` yet",
                  name,
                  null),
              null,
              region.field(),
              0));
    }
    return unset;
  }

  /** The length of an array or a string. */
  Value length(ProgramState state, Value value) {
    Value known =
        value instanceof Allocation
            ? state.store().get(analysis.values.element(value, ElementRegion.LENGTH, null))
            : null;
    if (known != null) {
      return known;
    }
    FieldRef field = value instanceof Content content ? content.region().field() : null;
    int fixed = field == null ? -1 : analysis.view.facts(field).arrayLength();
    return fixed >= 0 ? analysis.values.integer(fixed) : analysis.arithmetic.length(value);
  }

  void store(PathState path, Region region, Value value) {
    Value base = region.base();
    if (region instanceof ElementRegion element) {
      if (element.key() != null && !region.isStable()) {
        forgetAliases(path, element);
      }
    } else if (base != null) {
      analysis.forgetting.forgetAnswers(path, base);
    }
    path.moveTo(path.state().bind(region, value));
    // A resource put in a field of a living object is that object's to close.
    if (region.field() != null
        && region.isInput()
        && !isUnderConstruction(base)
        && value instanceof Symbol symbol
        && symbol.isTracked()
        && !value.isInput()) {
      analysis.checkers.tell(analysis.view.registry().escapes, value, path, null);
    }
    if (base != null
        && !base.isInput()
        && (!(base instanceof Allocation)
            || (region instanceof ElementRegion
                && !region.isStable()
                && value instanceof Symbol kept
                && kept.isTracked())
            || path.state().exposure(base).escaped())) {
      analysis.forgetting.expose(path, value);
    }
  }

  /** A write at an unknown key may be one at any key. */
  private void forgetAliases(PathState path, ElementRegion written) {
    Value key = requireNonNull(written.key());
    analysis.forgetting.drop(
        path,
        (region, value) ->
            region != written
                && region instanceof ElementRegion other
                && other.base() == written.base()
                && other.aspect().equals(written.aspect())
                && other.key() != null
                && !Arithmetic.areDistinct(key, other.key())
                && !(other.aspect().equals(ElementRegion.CONTAINS) && value.sort().bounds().is(1)));
    if (!key.isConstant()) {
      Forgetting.raise(path, written.base(), new Exposure(false, 0, analysis.site));
    }
  }

  /**
   * The element of an array or list. Read at an unknown position it may be any of those that the
   * path stored.
   */
  Value loadElement(PathState path, Value container, Value index, Sort sort) {
    Region region = analysis.values.element(container, ElementRegion.ELEMENT, index);
    if (!index.isConstant() && sort.isReference() && !path.state().store().containsKey(region)) {
      path.state()
          .store()
          .forEach(
              (other, held) -> {
                if (other.base() == container && !other.isStable()) {
                  analysis.forgetting.expose(path, held);
                }
              });
    }
    return load(path.state(), region, sort);
  }

  /** The stream that a wrapper closes; null for anything else. */
  @Nullable Value wrapped(ProgramState state, Value wrapper) {
    return state.store().get(analysis.values.element(wrapper, ElementRegion.WRAPPED, null));
  }

  /** Whether the value is reached from a static field. */
  static boolean isStatic(Value value) {
    return value instanceof Content content
        && (content.region().base() == null || isStatic(content.region().base()));
  }

  private boolean isUnderConstruction(@Nullable Value object) {
    return object instanceof Parameter parameter
        && parameter.index() == 0
        && analysis.method.isConstructor();
  }
}
