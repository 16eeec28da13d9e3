package dev.pathwise.state;

import com.google.common.math.LongMath;
import dev.pathwise.ir.Comparison;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A set of integers, as a few disjoint intervals. A reference is 0 when null and 1 otherwise.
 *
 * <p>A set with too many intervals has its last gaps filled, so a range may hold more than is
 * possible but never less.
 */
public final class Range {
  private static final int MAX_INTERVALS = 8;

  public static final Range EMPTY = new Range(new long[0]);
  public static final Range ZERO = new Range(new long[] {0, 0});
  public static final Range ONE = new Range(new long[] {1, 1});
  public static final Range BOOLEAN = new Range(new long[] {0, 1});
  public static final Range INT = of(Integer.MIN_VALUE, Integer.MAX_VALUE);
  public static final Range LONG = of(Long.MIN_VALUE, Long.MAX_VALUE);
  public static final Range SIZE = of(0, Integer.MAX_VALUE);
  public static final Range NEGATIVE = of(Long.MIN_VALUE, -1);
  public static final Range POSITIVE = of(1, Long.MAX_VALUE);
  public static final Range NON_NEGATIVE = NEGATIVE.complement();
  public static final Range NON_POSITIVE = POSITIVE.complement();
  public static final Range NON_ZERO = ZERO.complement();

  /** Low and high ends in turn, ascending, with a gap between intervals. */
  private final long[] ends;

  private Range(long[] ends) {
    this.ends = ends;
  }

  /** The integers from {@code low} to {@code high} inclusive. */
  public static Range of(long low, long high) {
    if (low > high) {
      return EMPTY;
    }
    if (low >= 0 && high <= 1) {
      return low == 1 ? ONE : high == 0 ? ZERO : BOOLEAN;
    }
    return new Range(new long[] {low, high});
  }

  /** Just {@code value}. */
  public static Range of(long value) {
    return of(value, value);
  }

  /** The differences {@code a - b} for which {@code a comparison b} holds. */
  public static Range satisfying(Comparison comparison) {
    return switch (comparison) {
      case EQ -> ZERO;
      case NE -> NON_ZERO;
      case LT -> NEGATIVE;
      case GE -> NON_NEGATIVE;
      case GT -> POSITIVE;
      case LE -> NON_POSITIVE;
    };
  }

  public boolean isEmpty() {
    return ends.length == 0;
  }

  public boolean isSingle() {
    return ends.length == 2 && ends[0] == ends[1];
  }

  /** Whether this holds {@code value} and nothing else. */
  public boolean is(long value) {
    return isSingle() && ends[0] == value;
  }

  public long min() {
    return ends[0];
  }

  public long max() {
    return ends[ends.length - 1];
  }

  /** The low and high end of each interval in turn. */
  public long[] ends() {
    return ends.clone();
  }

  public boolean contains(long value) {
    for (int i = 0; i < ends.length; i += 2) {
      if (value <= ends[i + 1]) {
        return value >= ends[i];
      }
    }
    return false;
  }

  /** Whether every member of {@code other} is a member of this. */
  public boolean covers(Range other) {
    int i = 0;
    for (int j = 0; j < other.ends.length; j += 2) {
      while (i < ends.length && ends[i + 1] < other.ends[j]) {
        i += 2;
      }
      if (i == ends.length || ends[i] > other.ends[j] || ends[i + 1] < other.ends[j + 1]) {
        return false;
      }
    }
    return true;
  }

  /** The common members; this very object if {@code other} takes nothing away. */
  public Range intersect(Range other) {
    if (other.covers(this)) {
      return this;
    }
    if (covers(other)) {
      return other;
    }
    long[] out = new long[ends.length + other.ends.length];
    int size = 0;
    int i = 0;
    int j = 0;
    while (i < ends.length && j < other.ends.length) {
      long low = Math.max(ends[i], other.ends[j]);
      long high = Math.min(ends[i + 1], other.ends[j + 1]);
      if (low <= high) {
        out[size++] = low;
        out[size++] = high;
      }
      if (ends[i + 1] < other.ends[j + 1]) {
        i += 2;
      } else {
        j += 2;
      }
    }
    return trimmed(out, size);
  }

  public Range union(Range other) {
    if (covers(other)) {
      return this;
    }
    long[] out = new long[ends.length + other.ends.length];
    int size = 0;
    int i = 0;
    int j = 0;
    while (i < ends.length || j < other.ends.length) {
      boolean mine = j == other.ends.length || (i < ends.length && ends[i] <= other.ends[j]);
      long low = mine ? ends[i] : other.ends[j];
      long high = mine ? ends[i + 1] : other.ends[j + 1];
      if (mine) {
        i += 2;
      } else {
        j += 2;
      }
      if (size > 0 && (low <= out[size - 1] || low - 1 == out[size - 1])) {
        out[size - 1] = Math.max(out[size - 1], high);
      } else {
        out[size++] = low;
        out[size++] = high;
      }
    }
    return trimmed(out, size);
  }

  /** Every long that is not a member. */
  public Range complement() {
    long[] out = new long[ends.length + 2];
    int size = 0;
    long next = Long.MIN_VALUE;
    for (int i = 0; i < ends.length; i += 2) {
      if (ends[i] > next) {
        out[size++] = next;
        out[size++] = ends[i] - 1;
      }
      next = ends[i + 1] + 1;
    }
    if (isEmpty() || max() != Long.MAX_VALUE) {
      out[size++] = next;
      out[size++] = Long.MAX_VALUE;
    }
    return trimmed(out, size);
  }

  /** Each member plus {@code offset}, wrapping as a Java long or int does. */
  public Range plusWrapping(long offset, boolean isLong) {
    Range all = isLong ? LONG : INT;
    Range result = EMPTY;
    for (int i = 0; i < ends.length; i += 2) {
      long low = isLong ? ends[i] + offset : (int) (ends[i] + offset);
      long high = isLong ? ends[i + 1] + offset : (int) (ends[i + 1] + offset);
      Range moved = low <= high ? of(low, high) : of(all.min(), high).union(of(low, all.max()));
      result = result.isEmpty() ? moved : result.union(moved);
    }
    return result;
  }

  /** Each member plus {@code offset}, where the extreme longs stand for infinity. */
  Range plus(long offset) {
    if (offset == 0) {
      return this;
    }
    Range result = EMPTY;
    for (int i = 0; i < ends.length; i += 2) {
      long low = ends[i] == Long.MIN_VALUE ? ends[i] : LongMath.saturatedAdd(ends[i], offset);
      long high =
          ends[i + 1] == Long.MAX_VALUE ? ends[i + 1] : LongMath.saturatedAdd(ends[i + 1], offset);
      result = result.isEmpty() ? of(low, high) : result.union(of(low, high));
    }
    return result;
  }

  /** Each member negated, where the extreme longs stand for infinity. */
  Range negate() {
    long[] out = new long[ends.length];
    for (int i = 0; i < ends.length; i++) {
      long end = ends[ends.length - 1 - i];
      out[i] = end == Long.MIN_VALUE || end == Long.MAX_VALUE ? ~end : -end;
    }
    return new Range(out);
  }

  private static Range trimmed(long[] ends, int size) {
    if (size <= 2) {
      return size == 0 ? EMPTY : of(ends[0], ends[1]);
    }
    long[] kept = Arrays.copyOf(ends, Math.min(size, 2 * MAX_INTERVALS));
    kept[kept.length - 1] = ends[size - 1];
    return new Range(kept);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Range range && Arrays.equals(ends, range.ends);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(ends);
  }

  @Override
  public String toString() {
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < ends.length; i += 2) {
      parts.add(
          ends[i] == ends[i + 1] ? Long.toString(ends[i]) : end(ends[i]) + ".." + end(ends[i + 1]));
    }
    return String.join(" or ", parts);
  }

  private static String end(long value) {
    return value <= Integer.MIN_VALUE
        ? "min"
        : value >= Integer.MAX_VALUE ? "max" : Long.toString(value);
  }
}
