package dev.pathwise.frontend.lowering;

import dev.pathwise.frontend.classfile.WordStack;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/** A basic block on its way from bytecode to IR. */
final class DraftBlock {
  /** An exception edge. */
  record Catch(@Nullable String type, DraftBlock block) {}

  /** The bytecode positions from start up to end. The landing block of a handler has none. */
  final int start;

  final int end;

  /**
   * For a test, the target and then the next block; for a switch, the cases and then the default.
   */
  List<DraftBlock> successors = List.of();

  List<Catch> handlers = List.of();

  /** The operand stack on entry; null while no path is known to get here. */
  @Nullable WordStack<AbstractInsnNode> entry;

  /** The operand stack before the closing jump pops its operands. */
  WordStack<AbstractInsnNode> exit = new WordStack<>();

  /** The instructions, of which the last is the terminator. */
  final List<Draft> drafts = new ArrayList<>();

  /** The sources of its edges, once for each edge. */
  final List<DraftBlock> predecessors = new ArrayList<>();

  /** The place in the order of blocks, or -1. */
  int index = -1;

  /** The end of the loop that it heads, or 0. */
  int loopEnd;

  DraftBlock(int start, int end) {
    this.start = start;
    this.end = end;
  }

  boolean isLanding() {
    return start == end;
  }

  int edgeCount() {
    return successors.size() + handlers.size();
  }

  /** The target of a normal or an exception edge. */
  DraftBlock edge(int number) {
    return number < successors.size()
        ? successors.get(number)
        : handlers.get(number - successors.size()).block();
  }
}
