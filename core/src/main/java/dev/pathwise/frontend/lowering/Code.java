package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NOP;

import dev.pathwise.frontend.classfile.Interner;
import dev.pathwise.frontend.classfile.StackEffect;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A method's instructions as an array, without labels and line markers, together with what has been
 * recognised about them. A position is an index into that array.
 */
final class Code {
  /** Stands in for an instruction that is assumed never to run. */
  static final AbstractInsnNode UNREACHABLE = new InsnNode(-1);

  private static final AbstractInsnNode NOTHING = new InsnNode(NOP);

  /** An entry of the exception table. A null type catches everything. */
  record Guard(int start, int end, int handler, @Nullable String type) {}

  final List<Guard> guards = new ArrayList<>();

  /** The local variable table, by the JVM's own slots. */
  final List<Variable> variables = new ArrayList<>();

  /** The positions of the tests that the programmer did not write. */
  final BitSet syntheticTests = new BitSet();

  /** The table of each enum switch, by the switch's position. */
  final Map<Integer, FieldRef> switchMaps = new HashMap<>();

  private final InsnList nodes;
  private final int[] positionOfNode;
  private final AbstractInsnNode[] instructions;
  private final int[] lines;
  private int size;
  private int variableCount;

  Code(MethodNode method, Interner interner) {
    nodes = method.instructions;
    positionOfNode = new int[nodes.size()];
    instructions = new AbstractInsnNode[nodes.size()];
    lines = new int[nodes.size()];
    variableCount = Type.getArgumentsAndReturnSizes(method.desc) >> 2;
    int line = 0;
    int index = 0;
    for (AbstractInsnNode node = nodes.getFirst(); node != null; node = node.getNext()) {
      positionOfNode[index++] = size;
      if (node instanceof LineNumberNode marker) {
        line = marker.line;
      } else if (node.getOpcode() >= 0) {
        lines[size] = line;
        instructions[size++] = node;
        variableCount = Math.max(variableCount, variable(size - 1) + 1);
      }
    }
    for (TryCatchBlockNode entry : method.tryCatchBlocks) {
      String type = entry.type == null ? null : interner.type(entry.type);
      addGuard(positionOf(entry.start), positionOf(entry.end), targetOf(entry.handler), type);
    }
    for (LocalVariableNode entry : method.localVariables) {
      // Instrumented classes often have stale entries, which cost only a name.
      if (entry.name != null && nodes.indexOf(entry.start) >= 0 && nodes.indexOf(entry.end) >= 0) {
        variables.add(
            new Variable(entry.name, entry.index, positionOf(entry.start), positionOf(entry.end)));
      }
    }
  }

  int size() {
    return size;
  }

  /** One more than the highest JVM slot in use. */
  int variableCount() {
    return variableCount;
  }

  /**
   * The instruction at a position; a {@code nop} outside the code, so that patterns may overrun.
   */
  AbstractInsnNode at(int position) {
    return position >= 0 && position < size ? instructions[position] : NOTHING;
  }

  int opcode(int position) {
    return at(position).getOpcode();
  }

  int line(int position) {
    return lines[position];
  }

  /** The JVM slot that an instruction loads, stores or increments, or -1. */
  int variable(int position) {
    AbstractInsnNode node = at(position);
    return node instanceof VarInsnNode access
        ? access.var
        : node instanceof IincInsnNode increment ? increment.var : -1;
  }

  /** Whether the instruction has this opcode and this JVM slot. */
  boolean accesses(int position, int opcode, int variable) {
    return opcode(position) == opcode && variable(position) == variable;
  }

  boolean calls(int position, String name) {
    return at(position) instanceof MethodInsnNode call && call.name.equals(name);
  }

  boolean creates(int position, String type) {
    return opcode(position) == NEW && ((TypeInsnNode) at(position)).desc.equals(type);
  }

  void replace(int position, AbstractInsnNode replacement) {
    instructions[position] = replacement;
  }

  void erase(int position) {
    instructions[position] = NOTHING;
  }

  /** The position of the instruction that a jump to the label runs. */
  int targetOf(LabelNode label) {
    int position = positionOf(label);
    if (position == size) {
      throw new UnverifiableCodeException("a jump leaves the code");
    }
    return position;
  }

  StackEffect effect(int position) {
    return effectOf(instructions[position]);
  }

  static StackEffect effectOf(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    return switch (node.getType()) {
      case AbstractInsnNode.METHOD_INSN -> StackEffect.ofCall(opcode, ((MethodInsnNode) node).desc);
      case AbstractInsnNode.INVOKE_DYNAMIC_INSN ->
          StackEffect.ofCall(opcode, ((InvokeDynamicInsnNode) node).desc);
      case AbstractInsnNode.FIELD_INSN -> StackEffect.ofField(opcode, ((FieldInsnNode) node).desc);
      case AbstractInsnNode.LDC_INSN -> StackEffect.ofConstant(((LdcInsnNode) node).cst);
      case AbstractInsnNode.MULTIANEWARRAY_INSN ->
          new StackEffect(((MultiANewArrayInsnNode) node).dims, 1);
      default -> StackEffect.of(Math.max(opcode, NOP));
    };
  }

  private int positionOf(LabelNode label) {
    int index = nodes.indexOf(label);
    if (index < 0) {
      throw new UnverifiableCodeException("a jump or a handler points into an instruction");
    }
    return positionOfNode[index];
  }

  private void addGuard(int start, int end, int handler, @Nullable String type) {
    // The handlers of finally and synchronized cover their own start, which would look like a loop.
    boolean coversItself = type == null && start <= handler && handler < end;
    int clippedEnd = coversItself ? handler : end;
    if (start < clippedEnd) {
      guards.add(new Guard(start, clippedEnd, handler, type));
    }
  }
}
