package dev.pathwise.ir;

import static dev.pathwise.ir.Casting.cast;
import static dev.pathwise.ir.Casting.dynCast;
import static dev.pathwise.ir.Casting.isa;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A contiguous range of blocks, of which only the first is the target of its backward edges. */
public final class Loop {
  private final List<Block> blocks;
  private final int end;
  private final int depth;
  private final int slotCount;
  private volatile Trend @Nullable [] trends;

  Loop(List<Block> blocks, int end, int depth, int slotCount) {
    this.blocks = blocks;
    this.end = end;
    this.depth = depth;
    this.slotCount = slotCount;
  }

  /** The index after the loop's last block. */
  public int end() {
    return end;
  }

  /** The nesting depth, which is 1 for an outermost loop. */
  public int depth() {
    return depth;
  }

  public Trend trend(int slot) {
    Trend[] known = trends;
    if (known == null) {
      known = computeTrends();
      trends = known;
    }
    return known[slot];
  }

  private Trend[] computeTrends() {
    Trend[] found = new Trend[slotCount];
    Arrays.fill(found, Trend.UNWRITTEN);
    List<Copy> copies = new ArrayList<>();
    for (Block block : blocks) {
      for (Instruction instruction : block.instructions()) {
        Local result = instruction.result();
        if (result != null) {
          Trend before = found[result.slot()];
          Trend write = trendOf(instruction, result.slot());
          found[result.slot()] =
              before == Trend.UNWRITTEN || before == write ? write : Trend.VARYING;
          if (instruction instanceof Copy copy && isa(copy.source(), Local.class)) {
            copies.add(copy);
          }
        }
      }
    }
    // Copies were taken to be settled; withdraw that wherever the source is not.
    for (boolean changed = true; changed; ) {
      changed = false;
      for (Copy copy : copies) {
        int slot = requireNonNull(copy.result()).slot();
        if (found[slot] == Trend.SETTLED
            && found[cast(copy.source(), Local.class).slot()] != Trend.SETTLED) {
          found[slot] = Trend.VARYING;
          changed = true;
        }
      }
    }
    return found;
  }

  private static Trend trendOf(Instruction write, int slot) {
    return switch (write.kind()) {
      case COPY, ARRAY_LENGTH -> Trend.SETTLED;
      case BINARY -> {
        long step = stepOf(cast(write, Binary.class), slot);
        yield step > 0 ? Trend.RISING : step < 0 ? Trend.FALLING : Trend.VARYING;
      }
      default -> Trend.VARYING;
    };
  }

  /** The sign of the constant that the instruction adds to the slot, or 0. */
  private static long stepOf(Binary binary, int slot) {
    boolean slotIsLeft = binary.left() instanceof Local left && left.slot() == slot;
    boolean slotIsRight = binary.right() instanceof Local right && right.slot() == slot;
    IntLiteral step = dynCast(slotIsLeft ? binary.right() : binary.left(), IntLiteral.class);
    if (step == null) {
      return 0;
    }
    return switch (binary.operator()) {
      case ADD -> slotIsLeft || slotIsRight ? Long.signum(step.value()) : 0;
      case SUB -> slotIsLeft ? -Long.signum(step.value()) : 0;
      default -> 0;
    };
  }
}
