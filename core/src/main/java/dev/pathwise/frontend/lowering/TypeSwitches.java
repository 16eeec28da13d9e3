package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.SIPUSH;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Rewrites a pattern switch as a chain of tests: {@code instanceof} for a type, and an opaque one
 * for a constant.
 *
 * <p>javac emits {@code head: aload x; iload restart; invokedynamic typeSwitch; switch}, and a
 * guard that fails sets {@code restart} and jumps back to the head. Here it jumps straight to the
 * next test, so no loop is left. Any other shape stays an opaque call.
 */
final class TypeSwitches {
  private TypeSwitches() {}

  static void expand(InsnList code) {
    for (AbstractInsnNode node : code.toArray()) {
      if (node instanceof InvokeDynamicInsnNode call
          && call.bsm.getOwner().equals("java/lang/runtime/SwitchBootstraps")
          && call.getPrevious() instanceof VarInsnNode restart
          && restart.getPrevious() instanceof VarInsnNode subject
          && call.getNext() != null
          && SwitchTable.isSwitch(call.getNext().getOpcode())) {
        expand(code, call, subject, restart);
      }
    }
  }

  private static AbstractInsnNode testFor(Object label, InvokeDynamicInsnNode call) {
    return label instanceof Type type
            && (type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY)
        ? new TypeInsnNode(INSTANCEOF, type.getInternalName())
        : new InvokeDynamicInsnNode(call.name, "(Ljava/lang/Object;)Z", call.bsm);
  }

  private static void expand(
      InsnList code, InvokeDynamicInsnNode call, VarInsnNode subject, VarInsnNode restart) {
    int count = call.bsmArgs.length;
    Map<JumpInsnNode, Integer> restarts = findRestarts(code, subject, restart.var, count);
    if (restarts == null || subject.getOpcode() != ALOAD) {
      return;
    }
    AbstractInsnNode dispatch = call.getNext();
    SwitchTable table = SwitchTable.of(dispatch);
    InsnList chain = new InsnList();
    if (table.keys().contains(-1)) {
      chain.add(new VarInsnNode(ALOAD, subject.var));
      chain.add(new JumpInsnNode(IFNULL, table.target(-1)));
    }
    LabelNode[] tests = new LabelNode[count + 1];
    Arrays.setAll(tests, i -> new LabelNode());
    for (int i = 0; i < count; i++) {
      chain.add(tests[i]);
      chain.add(new VarInsnNode(ALOAD, subject.var));
      chain.add(testFor(call.bsmArgs[i], call));
      chain.add(new JumpInsnNode(IFNE, table.target(i)));
    }
    chain.add(tests[count]);
    chain.add(new JumpInsnNode(GOTO, table.target(count)));
    restarts.forEach((jump, index) -> jump.label = tests[index]);
    code.insert(dispatch, chain);
    for (AbstractInsnNode replaced : List.of(subject, restart, call, dispatch)) {
      code.remove(replaced);
    }
  }

  /** The jumps back to the head and the case that each resumes at; null if one is not plain. */
  private static @Nullable Map<JumpInsnNode, Integer> findRestarts(
      InsnList code, VarInsnNode subject, int restart, int count) {
    Set<AbstractInsnNode> head = new HashSet<>();
    AbstractInsnNode before = subject.getPrevious();
    for (; before != null && before.getOpcode() < 0; before = before.getPrevious()) {
      head.add(before);
    }
    if (constantStored(before, restart) != 0) {
      return null;
    }
    Map<JumpInsnNode, Integer> restarts = new HashMap<>();
    for (AbstractInsnNode node : code) {
      if (node instanceof JumpInsnNode jump && head.contains(jump.label)) {
        int index = constantStored(jump.getPrevious(), restart);
        if (index < 0 || index > count) {
          return null;
        }
        restarts.put(jump, index);
      }
    }
    return restarts;
  }

  /** The constant that an instruction stores in the variable, or -1. */
  private static int constantStored(@Nullable AbstractInsnNode node, int variable) {
    if (!(node instanceof VarInsnNode store)
        || store.getOpcode() != ISTORE
        || store.var != variable
        || store.getPrevious() == null) {
      return -1;
    }
    int opcode = store.getPrevious().getOpcode();
    if (opcode == BIPUSH || opcode == SIPUSH) {
      return ((IntInsnNode) store.getPrevious()).operand;
    }
    return opcode >= ICONST_0 && opcode <= ICONST_5 ? opcode - ICONST_0 : -1;
  }
}
