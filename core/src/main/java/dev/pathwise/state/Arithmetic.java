package dev.pathwise.state;

import static java.util.Objects.requireNonNull;

import dev.pathwise.program.Answer;
import dev.pathwise.state.Operation.Op;
import org.jspecify.annotations.Nullable;

/**
 * Applies operations to values, folding constants and giving each result one spelling, so that a
 * repeated test agrees with itself.
 */
public final class Arithmetic {
  private static final Sort SIGN = Sort.INT.within(Range.of(-1, 1));
  private static final String STRING = Sort.STRING.descriptor();

  private final ValueFactory values;
  private final TypeOracle types;

  public Arithmetic(ValueFactory values, TypeOracle types) {
    this.values = values;
    this.types = types;
  }

  /** Applies the function of {@code model}, which may belong to a callee, to other operands. */
  public Value reapply(Operation model, Value left, @Nullable Value right) {
    Sort sort = model.sort();
    return switch (model.op()) {
      case CONVERT -> convert(left, sort);
      case IS_ZERO -> isZero(left);
      case SAME -> same(left, requireNonNull(right));
      case EQUAL -> equal(left, requireNonNull(right));
      case INSTANCE_OF -> instanceOf(left, model.tag());
      case UNBOX -> unbox(left, sort);
      case LENGTH -> length(left);
      case ORDINAL -> ordinal(left);
      case BOX, DIFFERENCE, FLOATING, READ_VIEW, WRITE_VIEW ->
          values.operation(model.op(), left, right, model.tag(), sort);
      default -> binary(model.op(), left, requireNonNull(right), sort.isLong());
    };
  }

  /** An integer operator, or the comparison of two longs. */
  public Value binary(Op op, Value left, Value right, boolean isLong) {
    if (right instanceof IntValue constant) {
      long b = constant.value();
      if (left instanceof IntValue a && (b != 0 || (op != Op.DIV && op != Op.REM))) {
        return values.integer(IntegerSemantics.evaluate(op, a.value(), b, isLong));
      }
      if (op == Op.ADD || op == Op.SUB) {
        return offset(left, op == Op.ADD ? b : -b, isLong);
      }
      if (b == 1 && (op == Op.XOR || op == Op.AND) && Range.BOOLEAN.covers(left.sort().bounds())) {
        return op == Op.XOR ? isZero(left) : left;
      }
      if (b == 0 && (op == Op.MUL || op == Op.AND)) {
        return right;
      }
      if (b == 1 ? op == Op.MUL || op == Op.DIV : b == 0 && (op == Op.OR || op == Op.XOR)) {
        return left;
      }
    } else if (left instanceof IntValue
        && (op == Op.ADD || op == Op.MUL || op == Op.AND || op == Op.OR || op == Op.XOR)) {
      return binary(op, /* left= */ right, /* right= */ left, isLong);
    } else if (left.equals(right) && (op == Op.SUB || op == Op.XOR || op == Op.CMP)) {
      return values.integer(0);
    }
    return values.operation(
        op, left, right, "", op == Op.CMP ? SIGN : isLong ? Sort.LONG : Sort.INT);
  }

  private Value offset(Value base, long amount, boolean isLong) {
    if (base instanceof Operation sum
        && sum.op() == Op.ADD
        && sum.right() instanceof IntValue earlier
        && sum.sort().isLong() == isLong) {
      return offset(sum.left(), amount + earlier.value(), isLong);
    }
    long wrapped = isLong ? amount : (int) amount;
    return wrapped == 0
        ? base
        : values.operation(
            Op.ADD, base, values.integer(wrapped), "", isLong ? Sort.LONG : Sort.INT);
  }

  /** An integer narrowed or widened to {@code target}. */
  public Value convert(Value value, Sort target) {
    if (value instanceof IntValue constant) {
      return values.integer(IntegerSemantics.convert(constant.value(), target));
    }
    return target.bounds().covers(value.sort().bounds())
        ? value
        : values.operation(Op.CONVERT, value, null, target.descriptor(), target);
  }

  /** Whether a number is zero, or a reference null. */
  public Value isZero(Value value) {
    Range bounds = value.sort().bounds();
    return bounds.is(0) || !bounds.contains(0)
        ? values.truth(bounds.is(0))
        : values.operation(Op.IS_ZERO, value, null, "", Sort.BOOLEAN);
  }

  public Value isNonZero(Value value) {
    return isZero(isZero(value));
  }

  /** Whether two references are identical. */
  public Value same(Value a, Value b) {
    if (a.equals(b)) {
      return values.truth(true);
    }
    if (a instanceof NullValue || b instanceof NullValue) {
      return isZero(a instanceof NullValue ? b : a);
    }
    if (areDistinct(a, b) || areOfDisjointTypes(a, b)) {
      return values.truth(false);
    }
    return symmetric(Op.SAME, a, b);
  }

  /** Whether two references are plainly different objects, or two keys different constants. */
  public static boolean areDistinct(Value a, Value b) {
    return !a.equals(b)
        && ((a.isConstant() && b.isConstant()) || isNewerThan(a, b) || isNewerThan(b, a));
  }

  private static boolean isNewerThan(Value a, Value b) {
    return a instanceof Allocation && (b instanceof Allocation || b.isInput() || b.isConstant());
  }

  /** Whether two objects are {@code equals}. */
  public Value equal(Value a, Value b) {
    boolean byIdentity =
        a instanceof EnumValue
            || b instanceof EnumValue
            || a instanceof NullValue
            || b instanceof NullValue;
    return byIdentity || a.equals(b) || (a.isConstant() && b.isConstant())
        ? same(a, b)
        : symmetric(Op.EQUAL, a, b);
  }

  /** A constant goes on the right, and otherwise the newer value. */
  private Value symmetric(Op op, Value a, Value b) {
    boolean swap = a.isConstant() || (!b.isConstant() && a.id() > b.id());
    return values.operation(op, swap ? b : a, swap ? a : b, "", Sort.BOOLEAN);
  }

  public Value instanceOf(Value value, String type) {
    Sort sort = value.sort();
    if (value instanceof NullValue) {
      return values.truth(false);
    }
    if (sort.isReference()) {
      Answer answer = types.isSubtype(sort.type(), type);
      if (answer == Answer.YES && sort.bounds().is(1)) {
        return values.truth(true);
      }
      if (answer == Answer.NO && sort.exact()) {
        return values.truth(false);
      }
    }
    return values.operation(Op.INSTANCE_OF, value, null, type, Sort.BOOLEAN);
  }

  public Value box(Value content, String descriptor) {
    return values.operation(
        Op.BOX, content, null, descriptor, new Sort(descriptor, true, Range.ONE));
  }

  public Value unbox(Value box, Sort sort) {
    Operation boxing = Operation.matching(box, Op.BOX);
    return boxing != null && boxing.left().sort().isReference() == sort.isReference()
        ? boxing.left()
        : values.operation(Op.UNBOX, box, null, sort.isReference() ? "" : sort.descriptor(), sort);
  }

  /** The length of a string, or of an array that the path did not create. */
  public Value length(Value value) {
    return value instanceof StringValue string
        ? values.integer(string.value().length())
        : values.operation(Op.LENGTH, value, null, "", Sort.SIZE);
  }

  public static boolean isString(Value value) {
    return value.sort().descriptor().equals(STRING);
  }

  public Value ordinal(Value value) {
    return value instanceof EnumValue constant
        ? values.integer(constant.ordinal())
        : values.operation(Op.ORDINAL, value, null, "", Sort.SIZE);
  }

  /** Such references are the same only if both are null. */
  private boolean areOfDisjointTypes(Value a, Value b) {
    Sort first = a.sort();
    Sort second = b.sort();
    return first.isReference()
        && second.isReference()
        && (first.bounds().is(1) || second.bounds().is(1))
        && types.areDisjoint(first.type(), second.type());
  }
}
