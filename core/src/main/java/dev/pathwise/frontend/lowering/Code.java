package dev.pathwise.frontend.lowering;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;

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
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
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

  /**
   * Stands in for a null that the programmer did not write. SootUp keeps a dynamic constant apart.
   */
  static final AbstractInsnNode SYNTHETIC_NULL =
      new LdcInsnNode(
          new ConstantDynamic("null", "Ljava/lang/Object;", new Handle(0, "", "", "", false)));

  private static final AbstractInsnNode NOTHING = new InsnNode(NOP);

  /** An entry of the exception table. A null type catches everything. */
  record Guard(int start, int end, int handler, @Nullable String type) {}

  final List<Guard> guards = new ArrayList<>();

  /** The local variable table, by the JVM's own slots. */
  final List<Variable> variables = new ArrayList<>();

  /** The positions of the tests that the programmer did not write. */
  final BitSet syntheticTests = new BitSet();

  /** The positions that hold the body of another function. Their line is that of the call. */
  final BitSet inlined = new BitSet();

  /** The table of each enum switch, by the switch's position. */
  final Map<Integer, FieldRef> switchMaps = new HashMap<>();

  private final InsnList nodes;
  private final int[] positionOfNode;
  private final AbstractInsnNode[] instructions;
  private final int[] lines;
  private int size;
  private int variableCount;

  Code(MethodNode method, @Nullable InlinedLines inlinedLines, Interner interner) {
    nodes = method.instructions;
    positionOfNode = new int[nodes.size()];
    instructions = new AbstractInsnNode[nodes.size()];
    lines = new int[nodes.size()];
    variableCount = Type.getArgumentsAndReturnSizes(method.desc) >> 2;
    int line = 0;
    boolean isInlined = false;
    int index = 0;
    for (AbstractInsnNode node = nodes.getFirst(); node != null; node = node.getNext()) {
      positionOfNode[index++] = size;
      if (node instanceof LineNumberNode marker) {
        isInlined = inlinedLines != null && inlinedLines.isInlined(marker.line);
        line = isInlined ? requireNonNull(inlinedLines).callOf(marker.line, line) : marker.line;
      } else if (node.getOpcode() >= 0) {
        lines[size] = line;
        inlined.set(size, isInlined);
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

  /** Replaces a static call of at most one word of arguments, and no result, by nothing. */
  void discardCall(int position) {
    replace(position, effect(position).pops() == 0 ? NOTHING : new InsnNode(POP));
  }

  /** Ends the path at a compiler's own throw, and marks the null test that guards it. */
  void cutOff(int position) {
    if (position >= size) {
      return;
    }
    replace(position, UNREACHABLE);
    int guard = position - 1;
    while (opcode(guard) == POP || opcode(guard) == LDC) {
      guard--;
    }
    if (opcode(guard) == IFNONNULL) {
      syntheticTests.set(guard);
    }
  }

  /** Where a null test goes on if the value is null. */
  int nullSide(int test) {
    return opcode(test) == IFNULL ? targetOf(((JumpInsnNode) at(test)).label) : test + 1;
  }

  /** Marks a null test as the compiler's, and so too the null that it yields for a null. */
  void excuseNullTest(int test) {
    syntheticTests.set(test);
    int whenNull = nullSide(test);
    excuseNull(opcode(whenNull) == POP ? whenNull + 1 : whenNull);
  }

  /** Marks the instruction as the compiler's, if it is a null that is not thrown. */
  void excuseNull(int position) {
    if (opcode(position) == ACONST_NULL && opcode(position + 1) != ATHROW) {
      replace(position, SYNTHETIC_NULL);
    }
  }

  /** Whether the instruction loads a reference from a variable that the source does not name. */
  boolean loadsUnnamed(int position) {
    return opcode(position) == ALOAD && nameOf(variable(position), position) == null;
  }

  @Nullable String nameOf(int slot, int position) {
    for (Variable variable : variables) {
      if (variable.slot() == slot && variable.start() <= position && position < variable.end()) {
        return variable.name();
      }
    }
    return null;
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
