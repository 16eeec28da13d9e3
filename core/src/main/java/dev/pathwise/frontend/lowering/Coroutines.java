package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;

/**
 * Turns the state machine of a Kotlin suspending function back into the code that was written.
 *
 * <p>The machine returns at each suspension and is entered again further down, with its variables
 * restored from the continuation. Here it is entered once, at the top, and no call suspends.
 */
final class Coroutines {
  private final Code code;

  /** The JVM slot of the value that a call returns to say that it has suspended. */
  private final int suspended;

  Coroutines(Code code, int suspended) {
    this.code = code;
    this.suspended = suspended;
  }

  void straighten() {
    int dispatch = findDispatch();
    if (dispatch < 0) {
      return;
    }
    if (code.opcode(1) == INSTANCEOF && code.opcode(2) == IFEQ) {
      // The test of whether the function is being resumed.
      code.replace(1, new InsnNode(POP));
      code.replace(2, new JumpInsnNode(GOTO, ((JumpInsnNode) code.at(2)).label));
    }
    JumpInsnNode entry = new JumpInsnNode(GOTO, SwitchTable.of(code.at(dispatch)).target(0));
    code.replace(dispatch - 1, new InsnNode(POP));
    code.replace(dispatch, entry);
    int start = code.targetOf(entry.label);
    if (code.calls(start + 1, "throwOnFailure")) {
      code.discardCall(start + 1);
    }
    for (int at = start; at < code.size(); at++) {
      if (code.accesses(at, ALOAD, suspended) && code.opcode(at + 1) == IF_ACMPNE) {
        code.cutOff(at + 2);
      } else if (code.calls(at, "nullOutSpilledVariable")) {
        code.erase(at);
      } else if (code.opcode(at) == PUTFIELD
          && ((FieldInsnNode) code.at(at)).name.startsWith("L$")) {
        // Saving a variable would look like handing it over.
        code.replace(at, new InsnNode(POP2));
      }
    }
  }

  private int findDispatch() {
    for (int at = 0; at < code.size(); at++) {
      if (SwitchTable.isSwitch(code.opcode(at))
          && code.opcode(at - 1) == GETFIELD
          && ((FieldInsnNode) code.at(at - 1)).name.equals("label")) {
        return at;
      }
    }
    return -1;
  }
}
