package dev.pathwise.ir;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code of one method.
 *
 * <p>Blocks are in a weak topological order over normal and exception edges, with the entry first:
 * each loop is a contiguous range, and every edge goes forward unless it leads to the header of an
 * enclosing loop.
 */
public final class Body {
  private final MethodRef method;
  private final List<Block> blocks;
  private final List<Local> parameters;
  private final int slotCount;
  private final List<Variable> variables;
  private final int firstLine;

  public Body(
      MethodRef method,
      List<Block> blocks,
      List<Local> parameters,
      int slotCount,
      List<Variable> variables,
      int firstLine) {
    this.method = method;
    this.blocks = List.copyOf(blocks);
    this.parameters = List.copyOf(parameters);
    this.slotCount = slotCount;
    this.variables = List.copyOf(variables);
    this.firstLine = firstLine;
    computeLiveness(attachBlocks());
  }

  public MethodRef method() {
    return method;
  }

  public List<Block> blocks() {
    return blocks;
  }

  /** The receiver, if any, and the parameters. The one at index i lives in slot i. */
  public List<Local> parameters() {
    return parameters;
  }

  public int slotCount() {
    return slotCount;
  }

  public int instructionCount() {
    return blocks.get(blocks.size() - 1).terminator().id() + 1;
  }

  /** The line of the first instruction; 0 without debug information. */
  public int firstLine() {
    return firstLine;
  }

  /** The source variable in a slot when the instruction starts, if it is known. */
  public @Nullable String nameAt(int slot, Instruction instruction) {
    int at = instruction.bytecodeIndex();
    for (Variable variable : variables) {
      if (variable.slot() == slot && variable.start() <= at && at < variable.end()) {
        return variable.name();
      }
    }
    return null;
  }

  @Override
  public String toString() {
    return IrPrinter.print(this);
  }

  /** Tells each block of the others and of its loop; returns whether there is a loop. */
  private boolean attachBlocks() {
    Deque<Loop> enclosing = null;
    for (int i = 0; i < blocks.size(); i++) {
      int end = blocks.get(i).loopEnd();
      Loop loop = null;
      if (end != 0) {
        if (enclosing == null) {
          enclosing = new ArrayDeque<>();
        }
        while (!enclosing.isEmpty() && enclosing.getFirst().end() <= i) {
          enclosing.pop();
        }
        loop = new Loop(blocks.subList(i, end), end, enclosing.size() + 1, slotCount);
        enclosing.push(loop);
      }
      blocks.get(i).attach(blocks, loop);
    }
    return enclosing != null;
  }

  private void computeLiveness(boolean hasLoops) {
    BitSet scratch = new BitSet();
    for (boolean again = true; again; ) {
      again = false;
      for (int i = blocks.size() - 1; i >= 0; i--) {
        Block block = blocks.get(i);
        // Only a loop header is read by a block that this sweep has already passed.
        again |= block.updateLiveIn(scratch) && hasLoops && block.loop() != null;
      }
    }
  }
}
