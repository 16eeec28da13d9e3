package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;

import dev.pathwise.frontend.classfile.Bytecodes;
import dev.pathwise.frontend.classfile.Interner;
import dev.pathwise.ir.Concat;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Instruction.Header;
import dev.pathwise.ir.Lambda;
import dev.pathwise.ir.Opaque;
import dev.pathwise.ir.OpaqueLiteral;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.StringLiteral;
import dev.pathwise.ir.Types;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;

/** Lowers {@code invokedynamic} by its bootstrap method. */
final class DynamicCalls {
  /** In the recipe of a concatenation, the place of the next argument. */
  private static final char ARGUMENT = 1;

  /** In the recipe of a concatenation, the place of the next bootstrap constant. */
  private static final char CONSTANT = 2;

  private DynamicCalls() {}

  static Instruction lower(
      Header header, List<Operand> arguments, InvokeDynamicInsnNode call, Interner interner) {
    String result = Types.returnType(call.desc);
    Handle target = Bytecodes.lambdaTarget(call.bsm, call.bsmArgs);
    if (target != null) {
      return new Lambda(
          header,
          arguments,
          interner.type(Types.internalName(result)),
          interner.name(call.name),
          interner.method(target.getOwner(), target.getName(), target.getDesc()),
          Bytecodes.dispatchOf(target),
          target.getTag() == H_NEWINVOKESPECIAL);
    }
    if (call.bsm.getOwner().equals("java/lang/invoke/StringConcatFactory")) {
      return new Concat(
          header, call.bsmArgs.length == 0 ? arguments : parts(call.bsmArgs, arguments));
    }
    return new Opaque(header, arguments, interner.name(result));
  }

  private static List<Operand> parts(Object[] constants, List<Operand> arguments) {
    String recipe = (String) constants[0];
    List<Operand> parts = new ArrayList<>();
    int nextArgument = 0;
    int nextConstant = 1;
    int textStart = 0;
    for (int at = 0; at < recipe.length(); at++) {
      char symbol = recipe.charAt(at);
      if (symbol == ARGUMENT || symbol == CONSTANT) {
        addText(parts, recipe.substring(textStart, at));
        textStart = at + 1;
        if (symbol == ARGUMENT) {
          parts.add(arguments.get(nextArgument++));
        } else {
          parts.add(
              constants[nextConstant++] instanceof String text
                  ? new StringLiteral(text)
                  : OpaqueLiteral.INSTANCE);
        }
      }
    }
    addText(parts, recipe.substring(textStart));
    return parts;
  }

  private static void addText(List<Operand> parts, String text) {
    if (!text.isEmpty()) {
      parts.add(new StringLiteral(text));
    }
  }
}
