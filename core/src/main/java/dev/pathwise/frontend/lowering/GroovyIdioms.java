package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.pathwise.frontend.classfile.Bytecodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds what the Groovy compiler adds to statically compiled code. */
final class GroovyIdioms {
  private final Code code;

  GroovyIdioms(Code code) {
    this.code = code;
  }

  void recognize() {
    for (int at = 0; at < code.size(); at++) {
      if (Bytecodes.isNullTest(code.opcode(at))) {
        if (isImplicit(at)) {
          code.excuseNullTest(at);
        }
      } else if (code.at(at) instanceof InvokeDynamicInsnNode call && isTruth(call)) {
        // The call that Groovy makes without invokedynamic, which has a model.
        code.replace(
            at,
            new MethodInsnNode(
                INVOKESTATIC,
                "org/codehaus/groovy/runtime/typehandling/DefaultTypeTransformation",
                "booleanUnbox",
                "(Ljava/lang/Object;)Z",
                false));
      }
    }
  }

  /**
   * Whether the test is part of Groovy truth, {@code ?.}, {@code *.} or a {@code for} loop. A
   * comparison in the source always computes a boolean.
   */
  private boolean isImplicit(int test) {
    return code.opcode(test + 1) != ICONST_1 && code.opcode(test + 1) != ICONST_0;
  }

  private static boolean isTruth(InvokeDynamicInsnNode call) {
    return call.name.equals("cast")
        && call.desc.startsWith("(L")
        && call.desc.endsWith(";)Z")
        && call.bsm.getOwner().startsWith("org/codehaus/groovy/");
  }
}
