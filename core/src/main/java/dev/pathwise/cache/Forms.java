package dev.pathwise.cache;

import dev.pathwise.finding.Place;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.model.Effect;
import dev.pathwise.model.Model;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.Program;
import dev.pathwise.state.Range;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The shapes of the few types that are not stored by their own components. */
final class Forms {
  private Forms() {}

  /** Stores a {@code T} as a record {@code F} that holds the same. */
  abstract static class Form<T, F extends Record> extends Shape.Node {
    private final Class<T> type;
    private final Class<F> formType;
    private final Shape.Node components;

    Form(Class<T> type, Class<F> formType, Codec codec) {
      this.type = type;
      this.formType = formType;
      this.components = new CompoundShapes.Components(formType, codec);
    }

    abstract F toForm(T value);

    abstract T fromForm(F form, Decoder in);

    @Override
    final boolean isShared() {
      return true;
    }

    @Override
    final long[] split(Object value, Encoder out) {
      return components.split(toForm(type.cast(value)), out);
    }

    @Override
    final Object join(long[] parts, Decoder in) {
      return fromForm(formType.cast(components.join(parts, in)), in);
    }
  }

  static final class OfMethod extends Shape.Node {
    @Override
    long[] split(Object value, Encoder out) {
      MethodRef method = (MethodRef) value;
      return new long[] {
        out.string(method.owner()), out.string(method.name()), out.string(method.descriptor())
      };
    }

    @Override
    Object join(long[] parts, Decoder in) {
      return new MethodRef(in.string(parts[0]), in.string(parts[1]), in.string(parts[2]));
    }
  }

  static final class OfField extends Shape.Node {
    @Override
    long[] split(Object value, Encoder out) {
      FieldRef field = (FieldRef) value;
      return new long[] {
        out.string(field.owner()), out.string(field.name()), out.string(field.descriptor())
      };
    }

    @Override
    Object join(long[] parts, Decoder in) {
      return new FieldRef(in.string(parts[0]), in.string(parts[1]), in.string(parts[2]));
    }
  }

  static final class OfRange extends Shape.Node {
    @Override
    long[] split(Object value, Encoder out) {
      return ((Range) value).ends();
    }

    @Override
    Object join(long[] ends, Decoder in) {
      Range range = ends.length == 0 ? Range.EMPTY : Range.of(ends[0], ends[1]);
      for (int i = 2; i < ends.length; i += 2) {
        range = range.union(Range.of(ends[i], ends[i + 1]));
      }
      return range;
    }
  }

  record Effects(List<Effect> effects) {}

  static final class OfModel extends Form<Model, Effects> {
    OfModel(Codec codec) {
      super(Model.class, Effects.class, codec);
    }

    @Override
    Effects toForm(Model model) {
      return new Effects(model.effects());
    }

    @Override
    Model fromForm(Effects form, Decoder in) {
      return Model.of(form.effects());
    }
  }

  /** Leaves out an origin that is its class's own, so that the class may move. */
  static final class OfPlace extends Form<Place, Place> {
    private static final String WITH_ITS_CLASS = "\0";

    private final Program program;
    private final Map<String, String> origins = new ConcurrentHashMap<>();

    OfPlace(Codec codec, Program program) {
      super(Place.class, Place.class, codec);
      this.program = program;
    }

    @Override
    Place toForm(Place place) {
      return place.origin().equals(originOf(place.className())) ? in(WITH_ITS_CLASS, place) : place;
    }

    @Override
    Place fromForm(Place form, Decoder in) {
      return form.origin().equals(WITH_ITS_CLASS) ? in(originOf(form.className()), form) : form;
    }

    private String originOf(String className) {
      String origin = origins.get(className);
      if (origin == null) {
        ClassInfo type = program.find(className.replace('.', '/'));
        origin = type == null ? "" : type.origin();
        origins.put(className, origin);
      }
      return origin;
    }

    private static Place in(String origin, Place place) {
      return new Place(origin, place.className(), place.sourceFile(), place.method(), place.line());
    }
  }
}
