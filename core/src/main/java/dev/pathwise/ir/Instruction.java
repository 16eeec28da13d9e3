package dev.pathwise.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One three-address operation. Instructions are equal only to themselves. */
public abstract sealed class Instruction implements Kinded
    permits Copy,
        Binary,
        Convert,
        CheckCast,
        InstanceOf,
        New,
        NewArray,
        ArrayLength,
        ArrayLoad,
        ArrayStore,
        FieldLoad,
        FieldStore,
        Invoke,
        Concat,
        Lambda,
        Opaque,
        Monitor,
        Caught,
        Terminator {

  /** What every instruction has besides its operands. */
  public record Header(int id, int bytecodeIndex, int line, @Nullable Local result) {}

  private final Kind kind;
  private final int id;
  private final int bytecodeIndex;
  private final int line;
  private final @Nullable Local result;
  private final List<Operand> operands;

  Instruction(Kind kind, Header header, List<Operand> operands) {
    this.kind = kind;
    this.id = header.id();
    this.bytecodeIndex = header.bytecodeIndex();
    this.line = header.line();
    this.result = header.result();
    this.operands = operands;
  }

  public static boolean classof(Kinded node) {
    return node.kind().between(Kind.COPY, Kind.UNREACHABLE);
  }

  @Override
  public final Kind kind() {
    return kind;
  }

  /** A number that is dense in the body and rises in block order. */
  public final int id() {
    return id;
  }

  /** How many bytecode instructions come before the one that this was lowered from. */
  public final int bytecodeIndex() {
    return bytecodeIndex;
  }

  /** The source line; 0 without debug information. */
  public final int line() {
    return line;
  }

  /**
   * The local that is assigned if the instruction completes normally. It may also be an operand.
   */
  public final @Nullable Local result() {
    return result;
  }

  public final List<Operand> operands() {
    return operands;
  }

  @Override
  public final String toString() {
    return IrPrinter.print(this);
  }
}
