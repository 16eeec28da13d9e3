package dev.pathwise.frontend.lowering;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.NOP;

import dev.pathwise.frontend.classfile.Bytecodes;
import dev.pathwise.frontend.classfile.StackEffect;
import dev.pathwise.frontend.classfile.WordStack;
import dev.pathwise.ir.Kind;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Finds the reachable blocks and what is on the operand stack between them.
 *
 * <p>A word is the instruction that can push it again: a constant, or the load of a variable that
 * has not changed since. That keeps {@code a} named in {@code a.f(c ? 1 : 2)}. Any other value is
 * computed, and crosses to the next block in a slot of its own.
 */
final class StackShapes {
  static final AbstractInsnNode COMPUTED = new InsnNode(ICONST_0);
  static final AbstractInsnNode COMPUTED_WIDE = new InsnNode(LCONST_0);

  /** The lower word of a long or a double. */
  static final AbstractInsnNode FILLER = new InsnNode(NOP);

  /** Far more words than compilers leave on the stack, yet few enough to copy for each block. */
  private static final int MAX_DEPTH = 1024;

  private final Code code;
  private final Deque<DraftBlock> pending = new ArrayDeque<>();

  private StackShapes(Code code) {
    this.code = code;
  }

  static void compute(Code code, DraftBlock first) {
    StackShapes shapes = new StackShapes(code);
    shapes.flowInto(first, new WordStack<>(), 0);
    while (!shapes.pending.isEmpty()) {
      shapes.run(shapes.pending.remove());
    }
  }

  static boolean isComputed(@Nullable AbstractInsnNode word) {
    return word == COMPUTED || word == COMPUTED_WIDE;
  }

  static boolean isWide(AbstractInsnNode word) {
    return Code.effectOf(word).pushes() == 2;
  }

  /** Whether an instruction pushes a variable or a literal, and does nothing else. */
  private static boolean isRepeatable(AbstractInsnNode node) {
    return node.getOpcode() >= ACONST_NULL
        && node.getOpcode() <= ALOAD
        && !(node instanceof LdcInsnNode constant && constant.cst instanceof ConstantDynamic);
  }

  private void run(DraftBlock block) {
    WordStack<AbstractInsnNode> stack = requireNonNull(block.entry).copy();
    int operands = 0;
    if (block.isLanding()) {
      if (block.successors.get(0).start == block.start) {
        stack.push(COMPUTED);
      }
    } else {
      Kind terminator = ControlFlow.terminatorKind(code.at(block.end - 1));
      int end = terminator == null ? block.end : block.end - 1;
      for (int at = block.start; at < end; at++) {
        step(at, stack);
      }
      operands = terminator == null ? 0 : code.effect(end).pops();
      check(stack.size() >= operands, "the operand stack underflows");
      check(
          block.end < code.size() || (terminator != null && terminator != Kind.IF),
          "execution runs off the end");
    }
    block.exit = stack;
    for (int i = 0; i < block.edgeCount(); i++) {
      flowInto(block.edge(i), stack, i < block.successors.size() ? stack.size() - operands : 0);
    }
  }

  private void step(int at, WordStack<AbstractInsnNode> stack) {
    AbstractInsnNode node = code.at(at);
    int opcode = node.getOpcode();
    if (WordStack.isShuffle(opcode)) {
      check(stack.shuffle(opcode), "the operand stack underflows");
    } else {
      StackEffect effect = code.effect(at);
      for (int i = 0; i < effect.pops(); i++) {
        check(stack.pop() != null, "the operand stack underflows");
      }
      if (effect.pushes() == 2) {
        stack.push(FILLER);
      }
      if (effect.pushes() > 0) {
        stack.push(isRepeatable(node) ? node : effect.pushes() == 2 ? COMPUTED_WIDE : COMPUTED);
      } else if (opcode == IINC || Bytecodes.isStore(opcode)) {
        forgetLoads(code.variable(at), stack);
      }
    }
    check(stack.size() <= MAX_DEPTH, "the operand stack is deeper than " + MAX_DEPTH + " words");
  }

  private static void forgetLoads(int variable, WordStack<AbstractInsnNode> stack) {
    for (int i = 0; i < stack.size(); i++) {
      if (stack.get(i) instanceof VarInsnNode load && load.var == variable) {
        stack.set(i, computed(load));
      }
    }
  }

  private void flowInto(DraftBlock block, WordStack<AbstractInsnNode> stack, int depth) {
    WordStack<AbstractInsnNode> entry = block.entry;
    boolean changed = entry == null;
    if (entry == null) {
      entry = new WordStack<>();
      for (int i = 0; i < depth; i++) {
        entry.push(stack.get(i));
      }
      block.entry = entry;
    }
    check(entry.size() == depth, "paths meet with different operand stacks");
    for (int i = 0; i < depth; i++) {
      AbstractInsnNode known = requireNonNull(entry.get(i));
      AbstractInsnNode arriving = requireNonNull(stack.get(i));
      if (known != arriving) {
        check(
            known != FILLER && arriving != FILLER && isWide(known) == isWide(arriving),
            "paths meet with different operand stacks");
        changed |= !isComputed(known);
        entry.set(i, computed(known));
      }
    }
    if (changed) {
      pending.add(block);
    }
  }

  private static AbstractInsnNode computed(AbstractInsnNode word) {
    return isWide(word) ? COMPUTED_WIDE : COMPUTED;
  }

  private static void check(boolean holds, String otherwise) {
    if (!holds) {
      throw new UnverifiableCodeException(otherwise);
    }
  }
}
