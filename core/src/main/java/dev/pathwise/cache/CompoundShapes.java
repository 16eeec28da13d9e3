package dev.pathwise.cache;

import com.google.common.base.Preconditions;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.security.CodeSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The shapes of records, collections, and types with several kinds of value. */
final class CompoundShapes {
  private CompoundShapes() {}

  /** A record, by its components. */
  static final class Components extends Shape.Node {
    private final Codec codec;
    private final Constructor<?> constructor;
    private final Field[] fields;

    /** Found on first use, since a record may hold others of its type. */
    private volatile Shape @Nullable [] shapes;

    Components(Class<?> type, Codec codec) {
      this.codec = codec;
      RecordComponent[] components = type.getRecordComponents();
      this.fields = new Field[components.length];
      Class<?>[] types = new Class<?>[components.length];
      try {
        for (int i = 0; i < types.length; i++) {
          types[i] = components[i].getType();
          fields[i] = type.getDeclaredField(components[i].getName());
          fields[i].setAccessible(true);
        }
        this.constructor = type.getDeclaredConstructor(types);
        constructor.setAccessible(true);
      } catch (ReflectiveOperationException | RuntimeException e) {
        throw new IllegalArgumentException("the cache cannot look into " + type, e);
      }
    }

    @Override
    boolean isShared() {
      return true;
    }

    @Override
    long[] split(Object value, Encoder out) {
      Shape[] known = shapes();
      long[] parts = new long[fields.length];
      try {
        for (int i = 0; i < parts.length; i++) {
          parts[i] = out.part(known[i], fields[i].get(value));
        }
      } catch (IllegalAccessException e) {
        throw new IllegalArgumentException(e);
      }
      return parts;
    }

    @Override
    Object join(long[] parts, Decoder in) {
      Shape[] known = shapes();
      @Nullable Object[] arguments = new Object[parts.length];
      for (int i = 0; i < parts.length; i++) {
        arguments[i] = in.part(known[i], parts[i]);
      }
      try {
        return constructor.newInstance(arguments);
      } catch (ReflectiveOperationException e) {
        throw new IllegalArgumentException(e);
      }
    }

    private Shape[] shapes() {
      Shape[] known = shapes;
      if (known == null) {
        known = new Shape[fields.length];
        for (int i = 0; i < known.length; i++) {
          known[i] = codec.shapeOf(fields[i].getGenericType());
        }
        shapes = known;
      }
      return known;
    }
  }

  /** A list or a set, which keeps its order. */
  static final class Elements extends Shape.Node {
    private final Shape element;
    private final boolean isSet;

    Elements(Shape element, boolean isSet) {
      this.element = element;
      this.isSet = isSet;
    }

    @Override
    long[] split(Object value, Encoder out) {
      Object[] elements = ((Collection<?>) value).toArray();
      long[] parts = new long[elements.length];
      for (int i = 0; i < parts.length; i++) {
        parts[i] = writeElement(element, elements[i], out);
      }
      return parts;
    }

    @Override
    Object join(long[] parts, Decoder in) {
      Object[] elements = new Object[parts.length];
      for (int i = 0; i < parts.length; i++) {
        elements[i] = in.required(element, parts[i]);
      }
      return isSet ? ImmutableSet.copyOf(elements) : ImmutableList.copyOf(elements);
    }
  }

  /** A map, as keys and values in turn. */
  static final class Entries extends Shape.Node {
    private final Shape key;
    private final Shape mapped;

    Entries(Shape key, Shape mapped) {
      this.key = key;
      this.mapped = mapped;
    }

    @Override
    long[] split(Object value, Encoder out) {
      Map<?, ?> map = (Map<?, ?>) value;
      long[] parts = new long[2 * map.size()];
      int next = 0;
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        parts[next++] = writeElement(key, entry.getKey(), out);
        parts[next++] = writeElement(mapped, entry.getValue(), out);
      }
      return parts;
    }

    @Override
    Object join(long[] parts, Decoder in) {
      ImmutableMap.Builder<Object, Object> map = ImmutableMap.builder();
      for (int i = 0; i < parts.length; i += 2) {
        map.put(in.required(key, parts[i]), in.required(mapped, parts[i + 1]));
      }
      return map.buildOrThrow();
    }
  }

  /** One of a fixed list of types, such as those that a sealed interface permits. */
  static final class Choice extends Shape.Node {
    private final Codec codec;
    private final Class<?>[] types;

    Choice(Codec codec, Class<?>... types) {
      this.codec = codec;
      this.types = types;
    }

    @Override
    long[] split(Object value, Encoder out) {
      for (int i = 0; i < types.length; i++) {
        if (types[i].isInstance(value)) {
          return new long[] {i, codec.shapeOf(types[i]).write(value, out)};
        }
      }
      throw Codec.cannotHold(value.getClass());
    }

    @Override
    Object join(long[] parts, Decoder in) {
      return in.required(codec.shapeOf(types[Math.toIntExact(parts[0])]), parts[1]);
    }
  }

  /**
   * A checker's fact: the one case where a name is stored. It must name a record from a checker's
   * own jar.
   */
  static final class Fact extends Shape.Node {
    private final Codec codec;
    private final List<Class<?>> checkers;
    private final Map<String, Class<?>> allowed = new ConcurrentHashMap<>();

    Fact(Codec codec, List<Class<?>> checkers) {
      this.codec = codec;
      this.checkers = checkers;
    }

    @Override
    long[] split(Object value, Encoder out) {
      Class<?> type = value.getClass();
      if (!type.equals(named(type.getName()))) {
        throw Codec.cannotHold(type);
      }
      return new long[] {out.string(type.getName()), codec.shapeOf(type).write(value, out)};
    }

    @Override
    Object join(long[] parts, Decoder in) {
      return in.required(codec.shapeOf(named(in.string(parts[0]))), parts[1]);
    }

    private Class<?> named(String name) {
      Class<?> type = allowed.get(name);
      for (int i = 0; type == null && i < checkers.size(); i++) {
        type = recordBeside(checkers.get(i), name);
      }
      if (type == null) {
        throw new IllegalArgumentException(name + " is no checker's record");
      }
      allowed.put(name, type);
      return type;
    }

    private static @Nullable Class<?> recordBeside(Class<?> checker, String name) {
      try {
        Class<?> type = Class.forName(name, false, checker.getClassLoader());
        CodeSource source = type.getProtectionDomain().getCodeSource();
        return type.isRecord()
                && source != null
                && source.equals(checker.getProtectionDomain().getCodeSource())
            ? type
            : null;
      } catch (ClassNotFoundException | LinkageError e) {
        return null;
      }
    }
  }

  private static long writeElement(Shape shape, @Nullable Object element, Encoder out) {
    Preconditions.checkArgument(element != null, "the cache cannot hold null in a collection");
    return shape.write(element, out);
  }
}
