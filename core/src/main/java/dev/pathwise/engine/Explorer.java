package dev.pathwise.engine;

import dev.pathwise.ir.ArrayLength;
import dev.pathwise.ir.Block;
import dev.pathwise.ir.Caught;
import dev.pathwise.ir.Comparison;
import dev.pathwise.ir.If;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.IntLiteral;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.Loop;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.Primitive;
import dev.pathwise.ir.Unreachable;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.ProgramState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Walks a method's blocks in their weak topological order, each once in each round of the loops
 * around it, with all the states that wait there.
 */
final class Explorer {
  private final Analysis analysis;
  private final Interpreter interpreter;
  private final @Nullable StateGraph graph;
  private final List<Block> blocks;
  private final List<@Nullable List<PathState>> waiting;
  private final int budget;
  private int steps;
  private boolean crowded;

  /**
   * The innermost loop being run: its header, its end, its round, and how many paths have left it.
   */
  private int header = -1;

  private int end = Integer.MAX_VALUE;
  private int round;
  private int departures;
  private int furthestDeparture;
  private int roundsRun;

  Explorer(Analysis analysis, @Nullable StateGraph graph) {
    this.analysis = analysis;
    this.interpreter = new Interpreter(analysis);
    this.graph = graph;
    this.blocks = analysis.body.blocks();
    this.waiting = new ArrayList<>(Collections.nCopies(blocks.size(), null));
    this.budget =
        Budgets.BASE_STEPS + Budgets.STEPS_PER_INSTRUCTION * analysis.body.instructionCount();
  }

  /** Runs the method, and returns the steps taken. */
  int explore() {
    PathState entry = interpreter.enter();
    if (entry != null) {
      jump(entry, 0);
      run(0, blocks.size());
    }
    return steps;
  }

  /** Hands a path to the block that it goes on in. */
  void jump(PathState path, int target) {
    // Merging there would reap the path's symbols, as if a failed assertion lost them.
    if (blocks.get(target).instructions().get(0) instanceof Unreachable) {
      return;
    }
    List<PathState> there = waiting.get(target);
    if (there == null) {
      there = new ArrayList<>(4);
      waiting.set(target, there);
    }
    there.add(path);
    if (graph != null) {
      graph.leave(target);
    }
    if (leavesLoop(target) && !(blocks.get(target).instructions().get(0) instanceof Caught)) {
      depart(target);
    }
    if (there.size() > Budgets.WAITING_STATES) {
      waiting.set(target, reduce(there, blocks.get(target)));
    }
  }

  /** Counts a path that leaves the current loop in the ordinary way. */
  private void depart(int target) {
    departures++;
    furthestDeparture = Math.max(furthestDeparture, target < header ? end : target);
  }

  boolean leavesLoop(int target) {
    return target >= end || target < header;
  }

  /** Whether jumping to {@code target} leaves a loop before its body has run. */
  boolean skipsLoop(int target) {
    return round == 0 && analysis.block.index() == header && leavesLoop(target);
  }

  /** Differs between any two rounds of any loops. */
  int roundNumber() {
    return roundsRun;
  }

  /** Counts work beyond the instruction itself. */
  void spend(int more) {
    steps += more;
  }

  /**
   * Whether enough surer paths have run this instruction that the current one should not fork in
   * it.
   */
  boolean isCrowded() {
    return crowded;
  }

  private boolean isSpent() {
    return steps > budget;
  }

  private void run(int from, int to) {
    for (int index = from; index < to; ) {
      Loop loop = blocks.get(index).loop();
      if (loop != null && index != header) {
        runLoop(blocks.get(index), loop);
        index = loop.end();
      } else {
        runBlock(blocks.get(index++));
      }
    }
  }

  private List<PathState> take(Block block) {
    List<PathState> paths = waiting.set(block.index(), null);
    return paths == null
        ? List.of()
        : paths.size() == 1 && block.loop() == null ? paths : reduce(paths, block);
  }

  private List<PathState> reduce(List<PathState> paths, Block block) {
    Local caught = block.instructions().get(0) instanceof Caught handler ? handler.result() : null;
    return reduce(paths, slot -> block.isLiveIn(slot) || (caught != null && caught.slot() == slot));
  }

  private List<PathState> reduce(List<PathState> paths, IntPredicate live) {
    List<PathState> alive = new ArrayList<>(paths.size());
    for (PathState path : paths) {
      path.moveTo(path.state().keepingLocals(live));
      if (analysis.joins.reap(path)) {
        alive.add(path);
      }
    }
    int cap = isSpent() ? Budgets.STATES_WHEN_SPENT : Budgets.STATES;
    return analysis.joins.reduce(alive, Math.min(cap, Budgets.STATES_BEFORE_JOIN), cap, false);
  }

  private void runBlock(Block block) {
    List<PathState> paths = take(block);
    if (paths.isEmpty()) {
      return;
    }
    if (isSpent()) {
      analysis.limits.add(Limit.STEPS);
    }
    if (steps > budget * Budgets.OVERDRAFT) {
      analysis.limits.add(Limit.DROPPED);
      return;
    }
    if (graph != null) {
      graph.enter(analysis, block, paths);
    }
    analysis.block = block;
    List<Instruction> instructions = block.instructions();
    List<PathState> next = new ArrayList<>(paths.size());
    for (int position = 0; position < instructions.size() && !paths.isEmpty(); position++) {
      Instruction instruction = instructions.get(position);
      analysis.instruction = instruction;
      analysis.site++;
      steps += paths.size();
      for (int i = 0; i < paths.size(); i++) {
        crowded = i >= (isSpent() ? 1 : Budgets.FORKING_STATES);
        interpreter.execute(instruction, paths.get(i), next);
      }
      if (next.size() > paths.size() && next.size() > Budgets.STATES_BEFORE_JOIN) {
        next = reduce(next, block.liveAfter(position)::get);
      }
      List<PathState> spare = paths;
      spare.clear();
      paths = next;
      next = spare;
    }
  }

  private void runLoop(Block head, Loop loop) {
    int outerHeader = header;
    int outerEnd = end;
    int outerRound = round;
    int outerDepartures = departures;
    int outerFurthest = furthestDeparture;
    header = head.index();
    end = loop.end();
    departures = 0;
    furthestDeparture = 0;
    runRounds(head, loop);
    departures = outerDepartures + (furthestDeparture >= outerEnd ? 1 : 0);
    furthestDeparture = Math.max(furthestDeparture, outerFurthest);
    header = outerHeader;
    end = outerEnd;
    round = outerRound;
  }

  private void runRounds(Block head, Loop loop) {
    List<PathState> paths = take(head);
    Widening widening = new Widening(analysis, loop, paths);
    boolean shallow = loop.depth() < Budgets.DEEP_LOOP;
    int generalRounds = Budgets.LOOP_ROUNDS - (shallow ? 1 : 2);
    boolean exact = shallow;
    boolean forgotten = false;
    for (round = 0; ; round++) {
      roundsRun++;
      waiting.set(header, paths.isEmpty() ? null : paths);
      boolean counted = !paths.isEmpty() && isCounted(head, paths.get(0).state());
      run(header, end);
      List<PathState> back = take(head);
      if (back.isEmpty()) {
        return;
      }
      exact &= counted && round < Budgets.EXACT_ROUNDS && !isSpent();
      if (exact) {
        paths = back;
        continue;
      }
      analysis.limits.add(Limit.LOOP);
      paths = widening.generalise(back, round + 1);
      if (!paths.isEmpty() && generalRounds-- > 0 && !(isSpent() && round > 0)) {
        continue;
      }
      if (departures > 0 || forgotten) {
        return;
      }
      // Stale facts may be all that keeps the paths inside, and the code after the loop must be
      // reached.
      forgotten = true;
      generalRounds = 0;
      paths = widening.forget(back);
    }
  }

  /** Whether the loop's first test compares two known integers. */
  private boolean isCounted(Block head, ProgramState state) {
    List<Instruction> instructions = head.instructions();
    if (!(instructions.get(instructions.size() - 1) instanceof If test)
        || test.type() != Primitive.INT) {
      return false;
    }
    if (instructions.size() == 2 && instructions.get(0) instanceof ArrayLength length) {
      return isKnown(state, test.left())
          && analysis.heap.length(state, analysis.evaluate(state, length.array()))
              instanceof IntValue;
    }
    return instructions.size() == 1
        && isKnown(state, test.left())
        && isKnown(state, test.right())
        && !(test.right() instanceof IntLiteral
            && (test.comparison() == Comparison.EQ || test.comparison() == Comparison.NE));
  }

  private static boolean isKnown(ProgramState state, Operand operand) {
    return operand instanceof IntLiteral
        || (operand instanceof Local local && state.local(local.slot()) instanceof IntValue);
  }
}
