package dev.pathwise.frontend;

import static dev.pathwise.ir.Casting.isa;

import dev.pathwise.ir.Block;
import dev.pathwise.ir.Body;
import dev.pathwise.ir.Caught;
import dev.pathwise.ir.Handler;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.Loop;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.Terminator;

/** What the engine may assume of every body. */
public final class BodyRules {
  private BodyRules() {}

  public static Body check(Body body) {
    int id = 0;
    for (Block block : body.blocks()) {
      require(body.blocks().get(block.index()) == block, "blocks know their index", body);
      for (Instruction instruction : block.instructions()) {
        require(instruction.id() == id++, "ids are dense", body);
        require(
            isa(instruction, Terminator.class) == (instruction == block.terminator()),
            "a terminator is last",
            body);
        require(
            fits(instruction.result(), body)
                && instruction.operands().stream().allMatch(operand -> fits(operand, body)),
            "slots are in range",
            body);
      }
      for (int i = 0; i < block.terminator().successorCount(); i++) {
        checkEdge(body, block, block.terminator().successor(i));
      }
      for (Handler handler : block.handlers()) {
        checkEdge(body, block, handler.block());
        require(
            isa(body.blocks().get(handler.block()).instructions().get(0), Caught.class),
            "a handler catches first",
            body);
      }
      if (block.loop() != null) {
        for (Block inner : body.blocks().subList(block.index(), block.loop().end())) {
          require(
              inner.loop() == null || inner.loop().end() <= block.loop().end(), "loops nest", body);
        }
      }
    }
    require(id == body.instructionCount(), "instructions are counted", body);
    return body;
  }

  private static void checkEdge(Body body, Block from, int target) {
    Loop loop = body.blocks().get(target).loop();
    require(
        target > from.index() || (loop != null && from.index() < loop.end()),
        "only an enclosing loop's header lies behind",
        body);
  }

  private static boolean fits(Operand operand, Body body) {
    return !(operand instanceof Local local)
        || (local.slot() >= 0 && local.slot() < body.slotCount());
  }

  private static void require(boolean holds, String rule, Body body) {
    if (!holds) {
      throw new AssertionError("broken rule: " + rule + "\n" + body);
    }
  }
}
