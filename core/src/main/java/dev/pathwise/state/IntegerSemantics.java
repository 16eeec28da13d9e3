package dev.pathwise.state;

import com.google.common.math.LongMath;
import dev.pathwise.state.Operation.Op;

/** What Java's integer operators give, for known operands and for ranges of them. */
final class IntegerSemantics {
  private IntegerSemantics() {}

  /** The JVM's result; a divisor must not be zero. */
  static long evaluate(Op op, long a, long b, boolean isLong) {
    int distance = (int) b & (isLong ? 63 : 31);
    long result =
        switch (op) {
          case ADD -> a + b;
          case SUB -> a - b;
          case MUL -> a * b;
          case DIV -> a / b;
          case REM -> a % b;
          case AND -> a & b;
          case OR -> a | b;
          case XOR -> a ^ b;
          case SHL -> a << distance;
          case SHR -> a >> distance;
          case USHR -> (isLong ? a : a & 0xFFFFFFFFL) >>> distance;
          case CMP -> Long.compare(a, b);
          default -> throw new IllegalArgumentException(op.name());
        };
    return isLong ? result : (int) result;
  }

  static long convert(long value, Sort target) {
    return switch (target.descriptor().charAt(0)) {
      case 'B' -> (byte) value;
      case 'S' -> (short) value;
      case 'C' -> (char) value;
      case 'I' -> (int) value;
      default -> value;
    };
  }

  /** A range that holds every result. */
  static Range evaluate(Op op, Range a, Range b, boolean isLong) {
    Range all = isLong ? Range.LONG : Range.INT;
    if (a.isSingle() && b.isSingle()) {
      return b.is(0) && (op == Op.DIV || op == Op.REM)
          ? all
          : Range.of(evaluate(op, a.min(), b.min(), isLong));
    }
    boolean natural = a.min() >= 0 && b.min() >= 0;
    int distance = (int) b.min() & (isLong ? 63 : 31);
    return switch (op) {
      case ADD ->
          b.isSingle()
              ? a.plusWrapping(b.min(), isLong)
              : unlessOverflowing(
                  LongMath.saturatedAdd(a.min(), b.min()),
                  LongMath.saturatedAdd(a.max(), b.max()),
                  all);
      case SUB ->
          unlessOverflowing(
              LongMath.saturatedSubtract(a.min(), b.max()),
              LongMath.saturatedSubtract(a.max(), b.min()),
              all);
      case MUL ->
          natural
              ? unlessOverflowing(
                  LongMath.saturatedMultiply(a.min(), b.min()),
                  LongMath.saturatedMultiply(a.max(), b.max()),
                  all)
              : all;
      case DIV ->
          b.isSingle() && b.min() > 0
              ? Range.of(a.min() / b.min(), a.max() / b.min())
              : natural ? Range.of(0, a.max()) : all;
      case REM ->
          b.min() >= 0 && b.max() > 0
              ? Range.of(a.min() < 0 ? 1 - b.max() : 0, a.max() > 0 ? b.max() - 1 : 0)
              : all;
      case AND ->
          natural
              ? Range.of(0, Math.min(a.max(), b.max()))
              : a.min() >= 0 ? Range.of(0, a.max()) : b.min() >= 0 ? Range.of(0, b.max()) : all;
      case OR -> natural ? Range.of(Math.max(a.min(), b.min()), allBits(a.max() | b.max())) : all;
      case XOR -> natural ? Range.of(0, allBits(a.max() | b.max())) : all;
      case SHR ->
          b.isSingle()
              ? Range.of(a.min() >> distance, a.max() >> distance)
              : a.min() >= 0 ? Range.of(0, a.max()) : all;
      case USHR ->
          a.min() >= 0
              ? evaluate(Op.SHR, a, b, isLong)
              : b.isSingle() && distance > 0
                  ? Range.of(0, evaluate(op, -1, distance, isLong))
                  : all;
      default -> all;
    };
  }

  private static long allBits(long value) {
    return value == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(value);
  }

  private static Range unlessOverflowing(long low, long high, Range all) {
    boolean saturated = low == Long.MIN_VALUE || high == Long.MAX_VALUE;
    return saturated || low < all.min() || high > all.max() ? all : Range.of(low, high);
  }
}
