package dev.pathwise.state;

import dev.pathwise.state.Operation.Op;
import java.math.BigInteger;
import java.util.List;

/** An integer expression, which can be both run as Java would and built as a symbolic value. */
sealed interface Term {
  /** Its value for these variables; throws {@link ArithmeticException} on a division by zero. */
  long run(List<Long> variables, boolean isLong);

  Value build(ValueFactory values, Arithmetic arithmetic, boolean isLong);

  record Variable(int index) implements Term {
    @Override
    public long run(List<Long> variables, boolean isLong) {
      return variables.get(index);
    }

    @Override
    public Value build(ValueFactory values, Arithmetic arithmetic, boolean isLong) {
      return values.parameter(index, isLong ? Sort.LONG : Sort.INT);
    }

    @Override
    public String toString() {
      return "v" + index;
    }
  }

  record Literal(long value) implements Term {
    @Override
    public long run(List<Long> variables, boolean isLong) {
      return value;
    }

    @Override
    public Value build(ValueFactory values, Arithmetic arithmetic, boolean isLong) {
      return values.integer(value);
    }

    @Override
    public String toString() {
      return Long.toString(value);
    }
  }

  /** A cast to the primitive type with this descriptor. */
  record Narrowed(char type, Term operand) implements Term {
    @Override
    public long run(List<Long> variables, boolean isLong) {
      long value = operand.run(variables, isLong);
      return switch (type) {
        case 'B' -> (byte) value;
        case 'S' -> (short) value;
        case 'C' -> (char) value;
        default -> (int) value;
      };
    }

    @Override
    public Value build(ValueFactory values, Arithmetic arithmetic, boolean isLong) {
      return arithmetic.convert(operand.build(values, arithmetic, isLong), Sort.of(type));
    }

    @Override
    public String toString() {
      return "(" + type + ") " + operand;
    }
  }

  record Applied(Term left, Op op, Term right) implements Term {
    @Override
    public long run(List<Long> variables, boolean isLong) {
      BigInteger a = BigInteger.valueOf(left.run(variables, isLong));
      BigInteger b = BigInteger.valueOf(right.run(variables, isLong));
      int width = isLong ? Long.SIZE : Integer.SIZE;
      int distance = Math.floorMod(b.intValue(), width);
      BigInteger exact =
          switch (op) {
            case ADD -> a.add(b);
            case SUB -> a.subtract(b);
            case MUL -> a.multiply(b);
            case DIV -> a.divide(b);
            case REM -> a.remainder(b);
            case AND -> a.and(b);
            case OR -> a.or(b);
            case XOR -> a.xor(b);
            case SHL -> a.shiftLeft(distance);
            case SHR -> a.shiftRight(distance);
            case USHR -> a.mod(BigInteger.ONE.shiftLeft(width)).shiftRight(distance);
            case CMP -> BigInteger.valueOf(a.compareTo(b));
            default -> throw new IllegalArgumentException(op.name());
          };
      return isLong ? exact.longValue() : exact.intValue();
    }

    @Override
    public Value build(ValueFactory values, Arithmetic arithmetic, boolean isLong) {
      return arithmetic.binary(
          op,
          left.build(values, arithmetic, isLong),
          right.build(values, arithmetic, isLong),
          isLong);
    }

    @Override
    public String toString() {
      return "(" + left + " " + op + " " + right + ")";
    }
  }
}
