package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.JSR;

import dev.pathwise.frontend.classfile.Interner;
import dev.pathwise.ir.Block;
import dev.pathwise.ir.Body;
import dev.pathwise.program.Language;
import dev.pathwise.program.MethodInfo;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.commons.JSRInlinerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import sootup.core.jimple.common.stmt.Stmt;

/** The steps from one method's ASM tree to its body. Safe for any number of threads. */
final class MethodLowering {
  private final Interner interner;
  private final JimpleTranslator translator = new JimpleTranslator();

  MethodLowering(Interner interner) {
    this.interner = interner;
  }

  Body lower(MethodInfo method, MethodNode tree, @Nullable InlinedLines inlinedLines) {
    Language language = method.owner().language();
    if (language == Language.SCALA) {
      ScalaIdioms.unifyNullTests(tree.instructions);
    }
    Code code = new Code(normalize(tree), inlinedLines, interner);
    Idioms.recognize(code, interner, language);

    List<DraftBlock> blocks = ControlFlow.blocksOf(code);
    StackShapes.compute(code, blocks.get(0));
    blocks.removeIf(block -> block.entry == null);

    Slots slots = new Slots(code, method, blocks);
    draft(code, slots, blocks);

    Emitter emitter = new Emitter(code, interner);
    List<Block> emitted = new ArrayList<>();
    for (DraftBlock block : BlockOrder.arrange(blocks)) {
      emitted.add(emitter.emit(block));
    }
    return new Body(
        method.ref(),
        emitted,
        slots.parameters(),
        slots.slotCount(),
        slots.variables(),
        code.line(0));
  }

  private static MethodNode normalize(MethodNode tree) {
    boolean hasTypeSwitch = false;
    for (AbstractInsnNode node = tree.instructions.getFirst();
        node != null;
        node = node.getNext()) {
      if (node.getOpcode() == JSR) {
        MethodNode inlined =
            new JSRInlinerAdapter(null, tree.access, tree.name, tree.desc, null, null);
        tree.accept(inlined);
        return inlined;
      }
      hasTypeSwitch |= node instanceof InvokeDynamicInsnNode call && call.name.endsWith("Switch");
    }
    if (hasTypeSwitch) {
      TypeSwitches.expand(tree.instructions);
    }
    return tree;
  }

  private void draft(Code code, Slots slots, List<DraftBlock> blocks) {
    JimpleReader reader = new JimpleReader(code, slots, interner);
    BlockEnds ends = new BlockEnds(code, slots);
    int next = 0;
    while (next < blocks.size() && !blocks.get(next).isLanding()) {
      int first = next;
      for (int size = 0;
          size < JimpleTranslator.BATCH_SIZE
              && next < blocks.size()
              && !blocks.get(next).isLanding();
          next++) {
        size += blocks.get(next).end - blocks.get(next).start;
      }
      List<DraftBlock> batch = blocks.subList(first, next);
      Iterator<Stmt> statements = translator.translate(code, slots, batch).iterator();
      for (DraftBlock block : batch) {
        ends.finish(block, reader.read(statements, block));
      }
    }
    for (DraftBlock landing : blocks.subList(next, blocks.size())) {
      ends.fillLanding(landing);
    }
  }
}
