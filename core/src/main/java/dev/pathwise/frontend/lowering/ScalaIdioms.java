package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.POP;

import dev.pathwise.frontend.classfile.Bytecodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;

/** Finds the null tests that the Scala compilers add. */
final class ScalaIdioms {
  private final Code code;

  ScalaIdioms(Code code) {
    this.code = code;
  }

  /** Scala 3 also tests for null by comparing with it; this leaves one form to recognise. */
  static void unifyNullTests(InsnList nodes) {
    for (AbstractInsnNode node : nodes.toArray()) {
      if (node.getOpcode() == ACONST_NULL
          && node.getNext() instanceof JumpInsnNode jump
          && (jump.getOpcode() == IF_ACMPEQ || jump.getOpcode() == IF_ACMPNE)) {
        jump.setOpcode(jump.getOpcode() == IF_ACMPEQ ? IFNULL : IFNONNULL);
        nodes.remove(node);
      }
    }
  }

  void recognize() {
    for (int at = 0; at < code.size(); at++) {
      if (Bytecodes.isNullTest(code.opcode(at))) {
        nullTest(at);
      } else if (code.opcode(at) == INSTANCEOF && code.loadsUnnamed(at - 1)) {
        // A pattern that does not match.
        code.syntheticTests.set(at + 1);
      }
    }
    for (int at = 0; at < code.size(); at++) {
      if (throwsNull(at)) {
        code.cutOff(at);
      }
    }
  }

  private void nullTest(int at) {
    int whenNull = code.nullSide(at);
    if (code.opcode(at - 1) == DUP && code.opcode(whenNull) == POP) {
      // a == b tests both sides before it calls equals.
      code.excuseNullTest(at);
      if (Bytecodes.isNullTest(code.opcode(whenNull + 2))) {
        code.syntheticTests.set(whenNull + 2);
      }
    } else if (code.loadsUnnamed(at - 1) || throwsNull(whenNull) || isStringSwitch(at)) {
      // A match keeps its subject, and each part of it, in a variable with no name.
      code.excuseNullTest(at);
    } else if (code.opcode(whenNull) == ACONST_NULL && code.opcode(whenNull + 1) == CHECKCAST) {
      // Scala 3 unboxes a value class so.
      code.excuseNullTest(at);
    }
  }

  /** Scala 2's way to reject a null outer object, or the null receiver of an inlined call. */
  private boolean throwsNull(int at) {
    return code.opcode(at) == ACONST_NULL && code.opcode(at + 1) == ATHROW;
  }

  private boolean isStringSwitch(int test) {
    return code.calls(test + 4, "hashCode") && SwitchTable.isSwitch(code.opcode(test + 5));
  }
}
