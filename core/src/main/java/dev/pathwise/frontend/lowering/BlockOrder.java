package dev.pathwise.frontend.lowering;

import dev.pathwise.ir.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Merges straight lines of blocks and puts the rest in Bourdoncle's weak topological order: the
 * strongly connected components in topological order, each being its first-visited block followed
 * by the same order of the others. Nothing recurses, as a method can have thousands of blocks.
 */
final class BlockOrder {
  /** Blocks still to be placed, which make up the body of a loop if there is a header. */
  private record Region(@Nullable DraftBlock header, BitSet members) {}

  private static final Comparator<DraftBlock> LATER_FIRST =
      (one, other) -> Integer.compare(other.start, one.start);

  private BlockOrder() {}

  /** Takes the reachable blocks with the entry first. Sets each survivor's index and loop end. */
  static List<DraftBlock> arrange(List<DraftBlock> blocks) {
    DraftBlock entry = blocks.get(0);
    if (entry.edgeCount() == 0) {
      entry.index = 0;
      return blocks;
    }
    link(blocks);
    for (DraftBlock block : blocks) {
      absorbFollowers(block, entry);
    }
    List<DraftBlock> order = reversePostorder(entry);
    link(order);
    return number(hasBackwardEdge(number(order)) ? nestLoops(order) : order);
  }

  private static void link(List<DraftBlock> blocks) {
    for (DraftBlock block : blocks) {
      block.predecessors.clear();
    }
    for (DraftBlock block : blocks) {
      for (int i = 0; i < block.edgeCount(); i++) {
        block.edge(i).predecessors.add(block);
      }
    }
  }

  private static void absorbFollowers(DraftBlock block, DraftBlock entry) {
    while (block.successors.size() == 1
        && block.drafts.get(block.drafts.size() - 1).kind == Kind.GOTO) {
      DraftBlock next = block.successors.get(0);
      if (next == block
          || next == entry
          || next.predecessors.size() != 1
          || !next.handlers.equals(block.handlers)) {
        return;
      }
      block.drafts.remove(block.drafts.size() - 1);
      block.drafts.addAll(next.drafts);
      block.successors = next.successors;
      next.successors = List.of();
    }
  }

  /** Visits later code first, so that the result follows the source where it can. */
  private static List<DraftBlock> reversePostorder(DraftBlock entry) {
    List<DraftBlock> order = new ArrayList<>();
    Deque<DraftBlock> path = new ArrayDeque<>();
    Deque<Iterator<DraftBlock>> remaining = new ArrayDeque<>();
    remaining.push(List.of(entry).iterator());
    while (true) {
      if (remaining.getFirst().hasNext()) {
        DraftBlock next = remaining.getFirst().next();
        if (next.index < 0) {
          next.index = 0;
          path.push(next);
          remaining.push(targetsOf(next).iterator());
        }
      } else if (path.isEmpty()) {
        Collections.reverse(order);
        return order;
      } else {
        order.add(path.pop());
        remaining.pop();
      }
    }
  }

  private static List<DraftBlock> targetsOf(DraftBlock block) {
    List<DraftBlock> targets = new ArrayList<>(block.edgeCount());
    for (int i = 0; i < block.edgeCount(); i++) {
      targets.add(block.edge(i));
    }
    targets.sort(LATER_FIRST);
    return targets;
  }

  private static List<DraftBlock> number(List<DraftBlock> order) {
    for (int i = 0; i < order.size(); i++) {
      order.get(i).index = i;
    }
    return order;
  }

  private static boolean hasBackwardEdge(List<DraftBlock> order) {
    for (DraftBlock block : order) {
      for (int i = 0; i < block.edgeCount(); i++) {
        if (block.edge(i).index <= block.index) {
          return true;
        }
      }
    }
    return false;
  }

  /** Kosaraju's second pass, run again inside each component. One postorder serves them all. */
  private static List<DraftBlock> nestLoops(List<DraftBlock> reversePostorder) {
    List<DraftBlock> order = new ArrayList<>();
    Deque<Region> regions = new ArrayDeque<>();
    regions.push(new Region(null, new BitSet()));
    regions.getFirst().members().set(0, reversePostorder.size());
    while (!regions.isEmpty()) {
      Region region = regions.getFirst();
      int first = region.members().nextSetBit(0);
      if (first < 0) {
        regions.pop();
        if (region.header() != null) {
          region.header().loopEnd = order.size();
        }
        continue;
      }
      DraftBlock block = reversePostorder.get(first);
      order.add(block);
      region.members().clear(first);
      BitSet body = takeBlocksLeadingTo(block, region.members());
      if (!body.isEmpty() || block.predecessors.contains(block)) {
        regions.push(new Region(block, body));
      }
    }
    return order;
  }

  private static BitSet takeBlocksLeadingTo(DraftBlock header, BitSet members) {
    BitSet taken = new BitSet();
    List<DraftBlock> pending = new ArrayList<>(header.predecessors);
    while (!pending.isEmpty()) {
      DraftBlock block = pending.remove(pending.size() - 1);
      if (members.get(block.index)) {
        members.clear(block.index);
        taken.set(block.index);
        pending.addAll(block.predecessors);
      }
    }
    return taken;
  }
}
