package dev.pathwise.ir;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Straight-line instructions that share their exception handlers. */
public final class Block {
  private final int index;
  private final List<Instruction> instructions;
  private final List<Handler> handlers;
  private final int loopEnd;

  // Filled in by the body's constructor.
  private final BitSet liveIn = new BitSet();
  private List<Block> siblings = List.of();
  private @Nullable Loop loop;

  /** Makes a block. {@code loopEnd} is the end of the loop that it heads, or 0. */
  public Block(int index, List<Instruction> instructions, List<Handler> handlers, int loopEnd) {
    this.index = index;
    this.instructions = List.copyOf(instructions);
    this.handlers = List.copyOf(handlers);
    this.loopEnd = loopEnd;
  }

  public int index() {
    return index;
  }

  /** The instructions, of which the last is the terminator. */
  public List<Instruction> instructions() {
    return instructions;
  }

  public Terminator terminator() {
    return (Terminator) instructions.get(instructions.size() - 1);
  }

  /** The handlers in the order in which the JVM tries them. */
  public List<Handler> handlers() {
    return handlers;
  }

  /** The loop that this block heads, if any. */
  public @Nullable Loop loop() {
    return loop;
  }

  /** Whether some path from the block's start, exceptional or not, reads the slot's value. */
  public boolean isLiveIn(int slot) {
    return liveIn.get(slot);
  }

  /** A new set of the slots that are live after the instruction at a position in this block. */
  public BitSet liveAfter(int position) {
    BitSet live = new BitSet();
    computeLiveAfter(position, live);
    return live;
  }

  public boolean isLiveAfter(int position, int slot) {
    return liveAfter(position).get(slot);
  }

  int loopEnd() {
    return loopEnd;
  }

  void attach(List<Block> blocks, @Nullable Loop headed) {
    siblings = blocks;
    loop = headed;
  }

  /** One step toward the fixed point of liveness; returns whether anything changed. */
  boolean updateLiveIn(BitSet scratch) {
    scratch.clear();
    computeLiveAfter(-1, scratch);
    if (instructions.get(0) instanceof Caught caught && caught.result() != null) {
      // Catching cannot throw, so no handler sees what the slot held before.
      scratch.clear(caught.result().slot());
    }
    if (scratch.equals(liveIn)) {
      return false;
    }
    liveIn.or(scratch);
    return true;
  }

  private void computeLiveAfter(int position, BitSet live) {
    Terminator terminator = terminator();
    for (int i = terminator.successorCount() - 1; i >= 0; i--) {
      live.or(siblings.get(terminator.successor(i)).liveIn);
    }
    for (int i = instructions.size() - 1; i > position; i--) {
      Instruction instruction = instructions.get(i);
      Local result = instruction.result();
      if (result != null) {
        live.clear(result.slot());
      }
      List<Operand> operands = instruction.operands();
      for (int j = operands.size() - 1; j >= 0; j--) {
        if (operands.get(j) instanceof Local local) {
          live.set(local.slot());
        }
      }
    }
    // Any instruction may throw, so no write in this block hides a slot from a handler.
    for (int i = handlers.size() - 1; i >= 0; i--) {
      live.or(siblings.get(handlers.get(i).block()).liveIn);
    }
  }
}
