package dev.pathwise.frontend.lowering;

import static java.util.Objects.requireNonNull;

import dev.pathwise.frontend.classfile.Bytecodes;
import dev.pathwise.frontend.classfile.StackEffect;
import dev.pathwise.frontend.classfile.WordStack;
import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.Variable;
import dev.pathwise.program.MethodInfo;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * Packs a method's variables into slots: the parameters, then the other JVM variables and the stack
 * words that cross blocks, then temporaries. A crossing word counts as a JVM variable above the
 * real ones. Until {@link #packTemporaries}, a temporary has a negative slot.
 */
final class Slots {
  private final Code code;

  /** For each JVM variable, one more than its slot; 0 if it has none. */
  private final int[] slotOf;

  private final Map<Integer, List<Variable>> scopes = new HashMap<>();
  private final List<Variable> variables = new ArrayList<>();
  private final List<Local> parameters = new ArrayList<>();
  private final List<Local> unnamed = new ArrayList<>();
  private int fixedCount;
  private int temporaryCount;
  private int slotCount;

  Slots(Code code, MethodInfo method, List<DraftBlock> blocks) {
    this.code = code;
    int deepest = 0;
    for (DraftBlock block : blocks) {
      deepest = Math.max(deepest, block.exit.size());
    }
    slotOf = new int[code.variableCount() + deepest];
    List<Integer> parameterVariables = parameterVariables(method);
    for (int variable : parameterVariables) {
      reserve(variable);
    }
    for (DraftBlock block : blocks) {
      reserveFor(block);
    }
    slotCount = fixedCount;
    for (Variable declared : code.variables) {
      if (declared.slot() < code.variableCount() && slotOf[declared.slot()] > 0) {
        Variable variable =
            new Variable(
                declared.name(), slotOf[declared.slot()] - 1, declared.start(), declared.end());
        variables.add(variable);
        scopes.computeIfAbsent(declared.slot(), unused -> new ArrayList<>()).add(variable);
      }
    }
    for (int variable : parameterVariables) {
      parameters.add(read(variable, 0));
    }
  }

  List<Local> parameters() {
    return parameters;
  }

  List<Variable> variables() {
    return variables;
  }

  int slotCount() {
    return slotCount;
  }

  /** The number of JVM variables, those for crossing words included. */
  int variableCount() {
    return slotOf.length;
  }

  /** The JVM variable that carries the stack word at a depth from one block to the next. */
  int crossing(int depth) {
    return code.variableCount() + depth;
  }

  /** A JVM variable under the name that it has at a position. */
  Local read(int variable, int position) {
    List<Variable> candidates = scopes.get(variable);
    for (int i = 0; candidates != null && i < candidates.size(); i++) {
      Variable candidate = candidates.get(i);
      if (candidate.start() <= position && position < candidate.end()) {
        return new Local(candidate.slot(), candidate.name());
      }
    }
    return unnamed(slotOf[variable] - 1);
  }

  /** The variable that the store at a position writes. A scope opens only after its first store. */
  Local written(int variable, int position) {
    Local local = read(variable, position + 1);
    if (local.name() == null) {
      // This store may be last in its scope, or have changed places with a dup.
      boolean reloaded =
          Bytecodes.isLoad(code.opcode(position + 1)) && code.variable(position + 1) == variable;
      local = read(variable, reloaded ? position + 2 : position);
    }
    return local;
  }

  Local newTemporary() {
    return new Local(- ++temporaryCount, null);
  }

  static boolean isTemporary(@Nullable Operand operand) {
    return operand instanceof Local local && local.slot() < 0;
  }

  /**
   * Gives slots to the temporaries of one finished block, reusing each as soon as it is dead, and
   * drops the copies that nothing reads.
   */
  void packTemporaries(List<Draft> drafts) {
    if (temporaryCount == 0) {
      return;
    }
    @Nullable Local[] packed = new Local[temporaryCount + 1];
    BitSet busy = new BitSet();
    for (int i = drafts.size() - 1; i >= 0; i--) {
      Draft draft = drafts.get(i);
      if (draft.result != null && isTemporary(draft.result)) {
        Local slot = packed[-draft.result.slot()];
        if (slot == null && draft.kind == Kind.COPY) {
          drafts.remove(i);
          continue;
        }
        draft.result = slot == null ? occupy(busy) : slot;
        busy.clear(draft.result.slot() - fixedCount);
      }
      for (int j = 0; j < draft.operands.length; j++) {
        if (draft.operands[j] instanceof Local local && isTemporary(local)) {
          Local slot = packed[-local.slot()];
          slot = slot == null ? occupy(busy) : slot;
          packed[-local.slot()] = slot;
          draft.operands[j] = slot;
        }
      }
    }
    temporaryCount = 0;
  }

  private Local occupy(BitSet busy) {
    int free = busy.nextClearBit(0);
    busy.set(free);
    slotCount = Math.max(slotCount, fixedCount + free + 1);
    return unnamed(fixedCount + free);
  }

  private Local unnamed(int slot) {
    while (unnamed.size() <= slot) {
      unnamed.add(new Local(unnamed.size(), null));
    }
    return unnamed.get(slot);
  }

  private void reserveFor(DraftBlock block) {
    WordStack<AbstractInsnNode> entry = requireNonNull(block.entry);
    for (int depth = 0; depth < entry.size(); depth++) {
      if (StackShapes.isComputed(entry.get(depth))) {
        reserve(crossing(depth));
      }
    }
    for (int at = block.start; at < Math.max(block.end, block.start + 1); at++) {
      reserve(code.variable(at));
    }
  }

  private void reserve(int variable) {
    if (variable >= 0 && slotOf[variable] == 0) {
      slotOf[variable] = ++fixedCount;
    }
  }

  private static List<Integer> parameterVariables(MethodInfo method) {
    List<Integer> variables = new ArrayList<>();
    int next = 0;
    if (!method.isStatic()) {
      variables.add(next++);
    }
    for (String type : method.ref().parameterTypes()) {
      variables.add(next);
      next += StackEffect.words(type);
    }
    return variables;
  }
}
