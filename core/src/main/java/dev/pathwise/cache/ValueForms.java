package dev.pathwise.cache;

import static dev.pathwise.ir.Casting.cast;
import static java.util.Objects.requireNonNull;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.EnumValue;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.Region;
import dev.pathwise.state.Sort;
import dev.pathwise.state.StringValue;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.TypeValue;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import org.jspecify.annotations.Nullable;

/** The stored forms of values and regions. They keep their ids, by which callers name them. */
final class ValueForms {
  private ValueForms() {}

  record Stored(int id, Sort sort, @Nullable Origin origin, boolean tracked, Structure structure) {}

  /** What is special to one kind of value. */
  sealed interface Structure {
    Value make(ValueFactory values, Sort sort);
  }

  record Null(long name) implements Structure {
    @Override
    public Value make(ValueFactory values, Sort sort) {
      return values.nullValue(name);
    }
  }

  record Int(long value) implements Structure {
    @Override
    public Value make(ValueFactory values, Sort sort) {
      return values.integer(value);
    }
  }

  record Text(String value) implements Structure {
    @Override
    public Value make(ValueFactory values, Sort sort) {
      return values.string(value);
    }
  }

  record Literal(String type) implements Structure {
    @Override
    public Value make(ValueFactory values, Sort sort) {
      return values.classLiteral(type);
    }
  }

  record Enumerated(FieldRef field, int ordinal, int count) implements Structure {
    @Override
    public Value make(ValueFactory values, Sort sort) {
      return values.enumConstant(field, ordinal, count);
    }
  }

  record Argument(int index) implements Structure {
    @Override
    public Value make(ValueFactory values, Sort sort) {
      return values.parameter(index, sort);
    }
  }

  record Held(Region region, int version) implements Structure {
    @Override
    public Value make(ValueFactory values, Sort sort) {
      return values.content(region, version, sort);
    }
  }

  record Unknown(long name) implements Structure {
    @Override
    public Value make(ValueFactory values, Sort sort) {
      return values.conjure(name, sort);
    }
  }

  record Made(long name, Allocation.@Nullable Closure closure) implements Structure {
    @Override
    public Value make(ValueFactory values, Sort sort) {
      return values.allocate(name, sort, closure);
    }
  }

  record Applied(Operation.Op op, Value left, @Nullable Value right, String tag)
      implements Structure {
    @Override
    public Value make(ValueFactory values, Sort sort) {
      return values.operation(op, left, right, tag, sort);
    }
  }

  static final class OfValue extends Forms.Form<Value, Stored> {
    OfValue(Codec codec) {
      super(Value.class, Stored.class, codec);
    }

    @Override
    Stored toForm(Value value) {
      boolean tracked = value instanceof Symbol symbol && symbol.isTracked();
      return new Stored(value.id(), value.sort(), value.origin(), tracked, structureOf(value));
    }

    @Override
    Value fromForm(Stored form, Decoder in) {
      ValueFactory values = in.values();
      values.continueAt(form.id());
      Value value = form.structure().make(values, form.sort());
      if (form.origin() != null) {
        values.explain(value, form.origin());
      }
      if (form.tracked()) {
        cast(value, Symbol.class).track();
      }
      return value;
    }

    private static Structure structureOf(Value value) {
      if (value instanceof Parameter parameter) {
        return new Argument(parameter.index());
      }
      if (value instanceof Content content) {
        return new Held(content.region(), content.version());
      }
      if (value instanceof Conjured conjured) {
        return new Unknown(conjured.name());
      }
      if (value instanceof Allocation made) {
        return new Made(made.name(), made.closure());
      }
      if (value instanceof Operation applied) {
        return new Applied(applied.op(), applied.left(), applied.right(), applied.tag());
      }
      if (value instanceof EnumValue constant) {
        return new Enumerated(constant.field(), constant.ordinal(), constant.count());
      }
      return switch (value.kind()) {
        case NULL_VALUE -> new Null(cast(value, NullValue.class).name());
        case INT_VALUE -> new Int(cast(value, IntValue.class).value());
        case STRING_VALUE -> new Text(cast(value, StringValue.class).value());
        case TYPE_VALUE -> new Literal(cast(value, TypeValue.class).type());
        default -> throw Codec.cannotHold(value.getClass());
      };
    }
  }

  /** A field's region if there is a field, and otherwise an element's. */
  record Address(
      int id,
      @Nullable Value base,
      @Nullable FieldRef field,
      boolean stable,
      @Nullable String aspect,
      @Nullable Value key) {}

  static final class OfRegion extends Forms.Form<Region, Address> {
    OfRegion(Codec codec) {
      super(Region.class, Address.class, codec);
    }

    @Override
    Address toForm(Region region) {
      return region instanceof ElementRegion element
          ? new Address(region.id(), region.base(), null, false, element.aspect(), element.key())
          : new Address(region.id(), region.base(), region.field(), region.isStable(), null, null);
    }

    @Override
    Region fromForm(Address form, Decoder in) {
      ValueFactory values = in.values();
      values.continueAt(form.id());
      return form.field() != null
          ? values.field(form.base(), form.field(), form.stable())
          : values.element(requireNonNull(form.base()), requireNonNull(form.aspect()), form.key());
    }
  }
}
