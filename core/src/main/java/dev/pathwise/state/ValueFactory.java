package dev.pathwise.state;

import dev.pathwise.adt.Interner;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.state.Operation.Op;
import org.jspecify.annotations.Nullable;

/** Makes the values and regions of one method's analysis, one object for each, numbered densely. */
public final class ValueFactory {
  private static final int SMALL_INTS = 16;

  private final Interner<Value> values = new Interner<>();
  private final Interner<Region> regions = new Interner<>();
  private final @Nullable IntValue[] smallInts = new IntValue[SMALL_INTS];
  private int valueCount;
  private int regionCount;
  private int walks;

  /**
   * The name of the {@code index}th value that arises at {@code site}: one instruction in one round
   * of its loops.
   */
  public static long name(int site, int index) {
    return ((long) site << 32) | Integer.toUnsignedLong(index);
  }

  public NullValue nullValue(long name) {
    return intern(new NullValue(name));
  }

  public IntValue integer(long value) {
    if (value < 0 || value >= SMALL_INTS) {
      return intern(new IntValue(value));
    }
    IntValue known = smallInts[(int) value];
    if (known == null) {
      known = intern(new IntValue(value));
      smallInts[(int) value] = known;
    }
    return known;
  }

  public IntValue truth(boolean value) {
    return integer(value ? 1 : 0);
  }

  public StringValue string(String value) {
    return intern(new StringValue(value));
  }

  public TypeValue classLiteral(String type) {
    return intern(new TypeValue(type));
  }

  public EnumValue enumConstant(FieldRef field, int ordinal, int count) {
    return intern(new EnumValue(field, ordinal, count));
  }

  public Parameter parameter(int index, Sort sort) {
    return intern(new Parameter(index, sort));
  }

  public Content content(Region region, int version, Sort sort) {
    return intern(new Content(region, version, sort));
  }

  public Conjured conjure(long name, Sort sort) {
    return intern(new Conjured(name, sort));
  }

  public Allocation allocate(long name, Sort sort, Allocation.@Nullable Closure closure) {
    return intern(new Allocation(name, sort, closure));
  }

  /** The operation as it stands; {@link Arithmetic} simplifies first. */
  public Operation operation(Op op, Value left, @Nullable Value right, String tag, Sort sort) {
    if (left instanceof Symbol symbol) {
      symbol.useAsOperand();
    }
    if (right instanceof Symbol symbol) {
      symbol.useAsOperand();
    }
    return intern(new Operation(op, left, right, tag, sort));
  }

  /** The field of {@code base}, or the static field if that is null. */
  public Region field(@Nullable Value base, FieldRef field, boolean stable) {
    return intern(
        base == null ? new StaticRegion(field, stable) : new FieldRegion(base, field, stable));
  }

  public Region element(Value base, String aspect, @Nullable Value key) {
    return intern(new ElementRegion(base, aspect, key));
  }

  /** Records why {@code value} may be a bad one, unless that is known already. */
  public void explain(Value value, Origin origin) {
    if (value.origin() == null && (value instanceof Symbol || value instanceof NullValue)) {
      value.explain(origin);
    }
  }

  /** Gives {@code id} to the next new value or region, to rebuild those of an earlier analysis. */
  public void continueAt(int id) {
    valueCount = id;
    regionCount = id;
  }

  int nextWalk() {
    return ++walks;
  }

  @SuppressWarnings({"unchecked", "ReferenceEquality"}) // Equal values are of one class.
  private <T extends Value> T intern(T candidate) {
    Value known = values.intern(candidate);
    if (known == candidate) {
      candidate.number(valueCount++);
    }
    return (T) known;
  }

  @SuppressWarnings("ReferenceEquality")
  private Region intern(Region candidate) {
    Region known = regions.intern(candidate);
    if (known == candidate) {
      candidate.number(regionCount++);
      if (candidate.base() instanceof Symbol symbol) {
        symbol.useAsBase();
      }
    }
    return known;
  }
}
