package dev.pathwise.frontend.classfile;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.H_INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.T_BOOLEAN;
import static org.objectweb.asm.Opcodes.T_BYTE;
import static org.objectweb.asm.Opcodes.T_CHAR;
import static org.objectweb.asm.Opcodes.T_DOUBLE;
import static org.objectweb.asm.Opcodes.T_FLOAT;
import static org.objectweb.asm.Opcodes.T_INT;
import static org.objectweb.asm.Opcodes.T_LONG;
import static org.objectweb.asm.Opcodes.T_SHORT;

import dev.pathwise.ir.Dispatch;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;

/** What instructions' operands mean, for both the streaming pass and lowering. */
public final class Bytecodes {
  private Bytecodes() {}

  public static Dispatch dispatchOfCall(int opcode) {
    return opcode == INVOKESTATIC
        ? Dispatch.STATIC
        : opcode == INVOKESPECIAL ? Dispatch.SPECIAL : Dispatch.VIRTUAL;
  }

  public static Dispatch dispatchOf(Handle handle) {
    return switch (handle.getTag()) {
      case H_INVOKESTATIC -> Dispatch.STATIC;
      case H_INVOKESPECIAL, H_NEWINVOKESPECIAL -> Dispatch.SPECIAL;
      default -> Dispatch.VIRTUAL;
    };
  }

  /** The method behind an {@code invokedynamic} that makes a lambda; null for any other. */
  public static @Nullable Handle lambdaTarget(Handle bootstrap, Object[] arguments) {
    return bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
            && arguments.length > 1
            && arguments[1] instanceof Handle target
            && target.getTag() >= H_INVOKEVIRTUAL
        ? target
        : null;
  }

  /** The descriptor of the array that {@code newarray} makes. */
  public static String primitiveArrayType(int operand) {
    return switch (operand) {
      case T_BOOLEAN -> "[Z";
      case T_CHAR -> "[C";
      case T_FLOAT -> "[F";
      case T_DOUBLE -> "[D";
      case T_BYTE -> "[B";
      case T_SHORT -> "[S";
      case T_INT -> "[I";
      case T_LONG -> "[J";
      default -> throw new IllegalArgumentException("unknown array type " + operand);
    };
  }

  /** Whether a field or method is the table of an enum switch, as javac or ecj names it. */
  public static boolean isSwitchMap(String name) {
    return name.startsWith("$SwitchMap$") || name.startsWith("$SWITCH_TABLE$");
  }

  public static boolean isReturn(int opcode) {
    return opcode >= IRETURN && opcode <= RETURN;
  }

  public static boolean isLoad(int opcode) {
    return opcode >= ILOAD && opcode <= ALOAD;
  }

  public static boolean isStore(int opcode) {
    return opcode >= ISTORE && opcode <= ASTORE;
  }

  public static boolean isNullTest(int opcode) {
    return opcode == IFNULL || opcode == IFNONNULL;
  }
}
