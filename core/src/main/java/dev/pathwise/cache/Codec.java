package dev.pathwise.cache;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Primitives;
import dev.pathwise.finding.Place;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.model.Model;
import dev.pathwise.program.Program;
import dev.pathwise.state.Range;
import dev.pathwise.state.Region;
import dev.pathwise.state.Value;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Turns records into bytes and back by their declared types, so that a record needs no code of its
 * own here. Safe for all threads.
 */
final class Codec {
  private final Map<Type, Shape> shapes = new ConcurrentHashMap<>();

  /**
   * Lets the records that lie with these checkers stand where the declared type is {@code Record}.
   */
  Codec withFactsOf(List<Class<?>> checkers) {
    shapes.put(Record.class, new CompoundShapes.Fact(this, checkers));
    return this;
  }

  /** Takes the origins of places from {@code program} instead of storing them. */
  Codec withPlacesIn(Program program) {
    shapes.put(Place.class, new Forms.OfPlace(this, program));
    return this;
  }

  /** Leaves out the components of this type. */
  Codec without(Class<?> type) {
    shapes.put(type, new PlainShapes.Omitted());
    return this;
  }

  /** Throws {@link IllegalArgumentException} if some part is of a type that cannot be stored. */
  byte[] encode(Record value) {
    return Encoder.encode(shapeOf(value.getClass()), value);
  }

  /** Throws {@link IOException} if the bytes do not hold a {@code type}. */
  <T extends Record> T decode(Class<T> type, byte[] bytes) throws IOException {
    return Decoder.decode(shapeOf(type), type, bytes);
  }

  /** A hash of all that {@code value} holds, which is the same in every run. */
  long hash(Record value) {
    return hash(encode(value));
  }

  static long hash(byte[] bytes) {
    return Hashing.farmHashFingerprint64().hashBytes(bytes).asLong();
  }

  /** The hash of a sequence, from that of all but its last member. */
  static long mix(long hash, long next) {
    long mixed = (Long.rotateLeft(hash, 27) + next + 1) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 31);
  }

  static IllegalArgumentException cannotHold(Type type) {
    return new IllegalArgumentException("the cache cannot hold a " + type.getTypeName());
  }

  Shape shapeOf(Type type) {
    Shape shape = shapes.get(type);
    if (shape == null) {
      shapes.putIfAbsent(
          type, type instanceof Class<?> plain ? ofClass(plain) : ofCollection(type));
      shape = requireNonNull(shapes.get(type));
    }
    return shape;
  }

  private Shape ofClass(Class<?> type) {
    if (type.isRecord()) {
      return new CompoundShapes.Components(type, this);
    } else if (type.isEnum()) {
      return new PlainShapes.Constant(type);
    } else if (type.isPrimitive()) {
      return new PlainShapes.Primitive(type);
    } else if (type == String.class) {
      return new PlainShapes.Text();
    } else if (type == MethodRef.class) {
      return new Forms.OfMethod();
    } else if (type == FieldRef.class) {
      return new Forms.OfField();
    } else if (type == Range.class) {
      return new Forms.OfRange();
    } else if (type == Model.class) {
      return new Forms.OfModel(this);
    } else if (type == Value.class) {
      return new ValueForms.OfValue(this);
    } else if (type == Region.class) {
      return new ValueForms.OfRegion(this);
    } else if (Value.class.isAssignableFrom(type)) {
      return shapeOf(Value.class);
    } else if (Region.class.isAssignableFrom(type)) {
      return shapeOf(Region.class);
    } else if (type == Object.class) {
      // A constant of a class file.
      return new CompoundShapes.Choice(this, String.class, Long.class);
    } else if (type.isInterface() && type.isSealed()) {
      return new CompoundShapes.Choice(this, type.getPermittedSubclasses());
    } else if (Primitives.isWrapperType(type)) {
      return new PlainShapes.Boxed(Primitives.unwrap(type));
    }
    throw cannotHold(type);
  }

  private Shape ofCollection(Type type) {
    if (type instanceof ParameterizedType generic && generic.getRawType() instanceof Class<?> raw) {
      Type[] arguments = generic.getActualTypeArguments();
      if (raw == Map.class || raw == ImmutableMap.class) {
        return new CompoundShapes.Entries(shapeOf(arguments[0]), shapeOf(arguments[1]));
      }
      boolean isSet = raw == Set.class || raw == ImmutableSet.class;
      if (isSet || raw == List.class || raw == ImmutableList.class) {
        return new CompoundShapes.Elements(shapeOf(arguments[0]), isSet);
      }
    }
    throw cannotHold(type);
  }
}
