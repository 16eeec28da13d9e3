package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;

import dev.pathwise.ir.Variable;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds what the Kotlin compiler adds: its own checks, its markers and inlined bodies. */
final class KotlinIdioms {
  private final Code code;

  KotlinIdioms(Code code) {
    this.code = code;
  }

  void recognize() {
    for (int at = 0; at < code.size(); at++) {
      if (code.inlined.get(at)) {
        // As with any callee, its tests say nothing about what this method passes.
        code.syntheticTests.set(at);
      }
      switch (code.opcode(at)) {
        case INVOKESTATIC -> staticCall(at, (MethodInsnNode) code.at(at));
        case NEW -> allocation(at, ((TypeInsnNode) code.at(at)).desc);
        default -> {}
      }
    }
    code.variables.removeIf(variable -> variable.name().endsWith("$iv"));
    code.variables.replaceAll(
        variable ->
            variable.name().startsWith("$this$")
                ? new Variable("this", variable.slot(), variable.start(), variable.end())
                : variable);
  }

  private void staticCall(int at, MethodInsnNode call) {
    if (call.owner.equals("kotlin/jvm/internal/InlineMarker")) {
      code.discardCall(at);
    } else if (call.name.equals("getCOROUTINE_SUSPENDED") && code.opcode(at + 1) == ASTORE) {
      new Coroutines(code, code.variable(at + 1)).straighten();
    }
  }

  private void allocation(int at, String type) {
    boolean isFailedCast =
        type.equals("java/lang/NullPointerException")
            && code.at(at + 2) instanceof LdcInsnNode message
            && message.cst instanceof String text
            && text.startsWith("null cannot be cast");
    if (isFailedCast
        || type.equals("kotlin/NoWhenBranchMatchedException")
        || type.equals("kotlin/TypeCastException")) {
      code.cutOff(at);
    }
  }
}
