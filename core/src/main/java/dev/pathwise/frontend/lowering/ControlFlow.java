package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.ISTORE;

import dev.pathwise.frontend.classfile.Bytecodes;
import dev.pathwise.frontend.lowering.Code.Guard;
import dev.pathwise.frontend.lowering.DraftBlock.Catch;
import dev.pathwise.ir.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Splits bytecode into blocks and links them, with handlers in the order of the exception table.
 */
final class ControlFlow {
  private final Code code;
  private final BitSet leaders = new BitSet();
  private final List<DraftBlock> blocks = new ArrayList<>();
  private final DraftBlock[] blockAt;
  private final Map<Integer, DraftBlock> landings = new LinkedHashMap<>();

  private ControlFlow(Code code) {
    this.code = code;
    this.blockAt = new DraftBlock[code.size()];
  }

  /** All blocks, reachable or not, with the entry first. */
  static List<DraftBlock> blocksOf(Code code) {
    ControlFlow flow = new ControlFlow(code);
    flow.markLeaders();
    flow.isolateStores();
    // Isolating can put a store at the start of a handler.
    for (Guard guard : code.guards) {
      flow.leaders.set(flow.afterLanding(guard.handler()));
    }
    flow.split();
    flow.link();
    return flow.blocks;
  }

  /** The kind of terminator that an instruction is, or null if it is none. */
  static @Nullable Kind terminatorKind(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (node instanceof JumpInsnNode) {
      return opcode == GOTO ? Kind.GOTO : Kind.IF;
    }
    if (SwitchTable.isSwitch(opcode)) {
      return Kind.SWITCH;
    }
    if (Bytecodes.isReturn(opcode)) {
      return Kind.RETURN;
    }
    return opcode == ATHROW ? Kind.THROW : node == Code.UNREACHABLE ? Kind.UNREACHABLE : null;
  }

  private void markLeaders() {
    leaders.set(code.size());
    for (int at = 0; at < code.size(); at++) {
      if (terminatorKind(code.at(at)) != null) {
        leaders.set(at + 1);
        for (LabelNode label : labelsOf(code.at(at))) {
          leaders.set(code.targetOf(label));
        }
      }
    }
    for (Guard guard : code.guards) {
      leaders.set(guard.start());
      leaders.set(guard.end());
      leaders.set(guard.handler());
      leaders.set(afterLanding(guard.handler()));
    }
  }

  /**
   * SootUp moves a store back to the instruction that made its value, and from then on reads that
   * value from the variable. That is right only if the store comes straight after and takes the
   * only copy. So {@code dup; store} becomes {@code store; load}, and any other store starts a
   * block, where its value is loaded anew.
   */
  private void isolateStores() {
    for (int at = 1; at < code.size(); at++) {
      int opcode = code.opcode(at);
      if (!Bytecodes.isStore(opcode) || leaders.get(at)) {
        continue;
      }
      int store = at;
      if (code.opcode(at - 1) == (code.effect(at).pops() == 2 ? DUP2 : DUP)) {
        code.replace(--store, code.at(at));
        code.replace(at, new VarInsnNode(opcode - ISTORE + ILOAD, code.variable(at)));
      }
      if (store > 0 && code.effect(store - 1).pushes() == 0) {
        leaders.set(store);
      }
    }
  }

  private void split() {
    for (int start = 0; start < code.size(); ) {
      int end = Math.min(leaders.nextSetBit(start + 1), start + JimpleTranslator.BATCH_SIZE);
      blockAt[start] = new DraftBlock(start, end);
      blocks.add(blockAt[start]);
      start = end;
    }
  }

  private void link() {
    for (DraftBlock block : blocks) {
      AbstractInsnNode last = code.at(block.end - 1);
      List<DraftBlock> successors = new ArrayList<>(2);
      for (LabelNode label : labelsOf(last)) {
        successors.add(blockAt[code.targetOf(label)]);
      }
      Kind kind = terminatorKind(last);
      // Dead code may run off the end; StackShapes objects if it turns out to be live.
      if ((kind == null || kind == Kind.IF) && block.end < code.size()) {
        successors.add(blockAt[block.end]);
      }
      block.successors = successors;
      if (!code.guards.isEmpty()) {
        block.handlers = handlersAt(block.start);
      }
    }
    for (DraftBlock landing : landings.values()) {
      DraftBlock handler = blockAt[afterLanding(landing.start)];
      landing.successors = List.of(handler);
      landing.handlers = handler.handlers;
      blocks.add(landing);
    }
  }

  private List<Catch> handlersAt(int position) {
    List<Catch> handlers = new ArrayList<>();
    for (Guard guard : code.guards) {
      if (guard.start() <= position && position < guard.end()) {
        handlers.add(
            new Catch(
                guard.type(),
                landings.computeIfAbsent(guard.handler(), at -> new DraftBlock(at, at))));
        if (guard.type() == null || guard.type().equals("java/lang/Throwable")) {
          break;
        }
      }
    }
    return handlers;
  }

  /** Where a handler goes on. Its landing block does the usual opening store itself. */
  private int afterLanding(int handler) {
    return code.opcode(handler) == ASTORE && handler + 1 < code.size() ? handler + 1 : handler;
  }

  private static List<LabelNode> labelsOf(AbstractInsnNode node) {
    if (node instanceof JumpInsnNode jump) {
      return List.of(jump.label);
    }
    if (!SwitchTable.isSwitch(node.getOpcode())) {
      return List.of();
    }
    SwitchTable table = SwitchTable.of(node);
    List<LabelNode> labels = new ArrayList<>(table.cases());
    labels.add(table.otherwise());
    return labels;
  }
}
