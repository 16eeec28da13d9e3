package dev.pathwise.frontend.lowering;

import static java.util.Objects.requireNonNull;

import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.Operand;
import java.util.Arrays;
import java.util.List;

/** Finishes blocks: hands the stack on to their successors and adds their terminators. */
final class BlockEnds {
  private final Code code;
  private final Slots slots;

  BlockEnds(Code code, Slots slots) {
    this.code = code;
    this.slots = slots;
  }

  void fillLanding(DraftBlock landing) {
    int at = landing.start;
    Local exception =
        landing.exit.size() == 0
            ? slots.written(code.variable(at), at)
            : slots.read(slots.crossing(0), at);
    landing.drafts.add(new Draft(Kind.CAUGHT, at, exception));
    landing.drafts.add(new Draft(Kind.GOTO, at, null));
  }

  /** Ends a block that leaves these values on the stack, of which the terminator takes the last. */
  void finish(DraftBlock block, Operand[] values) {
    int last = block.end - 1;
    Kind kind = ControlFlow.terminatorKind(code.at(last));
    int kept = block.exit.size() - (kind == null ? 0 : code.effect(last).pops());
    int next = 0;
    for (int depth = 0; depth < kept; depth++) {
      if (block.exit.get(depth) != StackShapes.FILLER) {
        if (crosses(block, depth)) {
          handOn(block.drafts, values, next, slots.read(slots.crossing(depth), last), last);
        }
        next++;
      }
    }
    block.drafts.add(
        new Draft(
            kind == null ? Kind.GOTO : kind,
            last,
            null,
            Arrays.copyOfRange(values, next, values.length)));
    slots.packTemporaries(block.drafts);
  }

  private static boolean crosses(DraftBlock block, int depth) {
    for (DraftBlock successor : block.successors) {
      if (StackShapes.isComputed(requireNonNull(successor.entry).get(depth))) {
        return true;
      }
    }
    return false;
  }

  /** Puts one value in its slot, without disturbing the values above it. */
  private void handOn(List<Draft> drafts, Operand[] values, int index, Local target, int position) {
    if (isIn(values[index], target)) {
      return;
    }
    Operand value = values[index];
    boolean shared = false;
    for (int i = index + 1; i < values.length; i++) {
      shared |= values[i] == value;
      if (isIn(values[i], target)) {
        Local saved = slots.newTemporary();
        drafts.add(new Draft(Kind.COPY, position, saved, target));
        values[i] = saved;
      }
    }
    Draft previous = drafts.isEmpty() ? null : drafts.get(drafts.size() - 1);
    if (previous != null && previous.result == value && Slots.isTemporary(value) && !shared) {
      previous.result = target;
    } else {
      drafts.add(new Draft(Kind.COPY, position, target, value));
    }
  }

  private static boolean isIn(Operand value, Local slot) {
    return value instanceof Local local && local.slot() == slot.slot();
  }
}
