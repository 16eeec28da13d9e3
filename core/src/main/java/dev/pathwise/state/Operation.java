package dev.pathwise.state;

import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A function of one or two values, which is the same whenever they are. */
public final class Operation extends Symbol {
  /** The functions. The arithmetic ones wrap as the operation's sort does. */
  public enum Op {
    ADD,
    SUB,
    MUL,
    DIV,
    REM,
    AND,
    OR,
    XOR,
    SHL,
    SHR,
    USHR,
    /** The sign of the difference of two longs. */
    CMP,
    /** Any floating-point function, told apart by the tag. */
    FLOATING,
    /** A conversion to the operation's sort. */
    CONVERT,
    /** The difference of two integers, without overflow. */
    DIFFERENCE,
    IS_ZERO,
    /** Whether two references are one object. */
    SAME,
    /** Whether two objects are {@code equals}. */
    EQUAL,
    /** Whether an object is of the type in the tag. */
    INSTANCE_OF,
    /** The wrapper or {@code Optional} that holds a value. */
    BOX,
    /** The value in a wrapper or {@code Optional}; null for an empty one. */
    UNBOX,
    /** The length of an array or a string. */
    LENGTH,
    ORDINAL,
    READ_VIEW,
    WRITE_VIEW
  }

  private final Op op;
  private final Value left;
  private final @Nullable Value right;
  private final String tag;
  private final boolean input;
  private final int depth;

  Operation(Op op, Value left, @Nullable Value right, String tag, Sort sort) {
    super(
        Kind.OPERATION,
        ((op.ordinal() * 31 + left.id()) * 8191 + (right == null ? 0 : right.id())) * 31
            + tag.hashCode(),
        sort);
    this.op = op;
    this.left = left;
    this.right = right;
    this.tag = tag;
    this.input =
        right == null
            ? left.isInput()
            : left.isInput()
                ? right.isInput() || right.isConstant()
                : left.isConstant() && right.isInput();
    this.depth = 1 + Math.max(left.depth(), right == null ? 0 : right.depth());
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.OPERATION;
  }

  /** {@code value} as an operation, if it applies {@code op}. */
  public static @Nullable Operation matching(Value value, Op op) {
    return value instanceof Operation operation && operation.op == op ? operation : null;
  }

  /** The {@code x} of {@code x + constant}; otherwise {@code value}. */
  public static Value withoutOffset(Value value) {
    return (value instanceof Operation sum && sum.op == Op.ADD && sum.right instanceof IntValue)
        ? sum.left
        : value;
  }

  public Op op() {
    return op;
  }

  public Value left() {
    return left;
  }

  public @Nullable Value right() {
    return right;
  }

  public String tag() {
    return tag;
  }

  @Override
  public boolean isInput() {
    return input;
  }

  @Override
  public int depth() {
    return depth;
  }

  @Override
  boolean matches(Value other) {
    Operation that = (Operation) other;
    return op == that.op
        && left.equals(that.left)
        && Objects.equals(right, that.right)
        && tag.equals(that.tag)
        && sort().isLong() == that.sort().isLong();
  }

  @Override
  public String toString() {
    return op.name().toLowerCase(Locale.ROOT)
        + "("
        + left
        + (right == null ? "" : ", " + right)
        + (tag.isEmpty() ? "" : ", " + tag)
        + ")";
  }
}
