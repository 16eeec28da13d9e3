package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.DUP2_X1;
import static org.objectweb.asm.Opcodes.DUP2_X2;
import static org.objectweb.asm.Opcodes.DUP_X1;
import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.L2I;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.LSTORE;
import static org.objectweb.asm.Opcodes.LSUB;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.SWAP;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes valid but disorderly bytecode: every shuffle, stores far from their values, and jumps in
 * any direction with values on the stack.
 */
final class RandomBytecode {
  private static final int SEGMENTS = 6;

  /** The variables: three ints from 0, a long, and a counter that ends every loop. */
  private static final int LONG_VARIABLE = 3;

  private static final int FUEL = 5;

  /** An instruction and its effect on the top of the stack, with a letter for each value. */
  private record Step(int opcode, String before, String after) {}

  private static final List<Step> STEPS =
      List.of(
          new Step(ILOAD, "", "I"),
          new Step(LLOAD, "", "J"),
          new Step(BIPUSH, "", "I"),
          new Step(IINC, "", ""),
          new Step(NOP, "", ""),
          new Step(ISTORE, "I", ""),
          new Step(ISTORE, "I", ""),
          new Step(LSTORE, "J", ""),
          new Step(POP, "I", ""),
          new Step(POP2, "J", ""),
          new Step(POP2, "II", ""),
          new Step(ISUB, "II", "I"),
          new Step(IDIV, "II", "I"),
          new Step(INEG, "I", "I"),
          new Step(LSUB, "JJ", "J"),
          new Step(LSHL, "JI", "J"),
          new Step(LCMP, "JJ", "I"),
          new Step(I2L, "I", "J"),
          new Step(L2I, "J", "I"),
          new Step(SWAP, "II", "II"),
          new Step(DUP, "I", "II"),
          new Step(DUP_X1, "II", "III"),
          new Step(DUP_X2, "III", "IIII"),
          new Step(DUP_X2, "JI", "IJI"),
          new Step(DUP2, "II", "IIII"),
          new Step(DUP2, "J", "JJ"),
          new Step(DUP2_X1, "IJ", "JIJ"),
          new Step(DUP2_X1, "III", "IIIII"),
          new Step(DUP2_X2, "JJ", "JJJ"),
          new Step(DUP2_X2, "IIJ", "JIIJ"),
          new Step(DUP2_X2, "JII", "IIJII"));

  private final Random random;
  private final MethodVisitor code;
  private String stack = "";

  RandomBytecode(long seed, MethodVisitor code) {
    this.random = new Random(seed);
    this.code = code;
  }

  void write() {
    Label[] starts = Stream.generate(Label::new).limit(SEGMENTS + 1).toArray(Label[]::new);
    Label handler = new Label();
    code.visitTryCatchBlock(starts[1], starts[3], handler, "java/lang/ArithmeticException");
    code.visitInsn(ICONST_5);
    code.visitInsn(DUP);
    code.visitVarInsn(ISTORE, 2);
    code.visitVarInsn(ISTORE, FUEL);
    code.visitInsn(LCONST_1);
    code.visitVarInsn(LSTORE, LONG_VARIABLE);
    String shape = List.of("", "I", "II", "IJI", "III").get(random.nextInt(5));
    reshape(shape);
    for (int i = 0; i < SEGMENTS; i++) {
      code.visitLabel(starts[i]);
      for (int left = random.nextInt(12); left > 0; ) {
        Step step = STEPS.get(random.nextInt(STEPS.size()));
        if (stack.endsWith(step.before())) {
          emit(step);
          left--;
        }
      }
      int target = random.nextInt(SEGMENTS + 1);
      if (target <= i) {
        reshape(shape);
        code.visitIincInsn(FUEL, -1);
        code.visitVarInsn(ILOAD, FUEL);
        code.visitJumpInsn(IFGT, starts[target]);
      } else {
        reshape(shape + "I");
        code.visitJumpInsn(IFEQ + random.nextInt(6), starts[target]);
        stack = shape;
      }
    }
    code.visitLabel(starts[SEGMENTS]);
    returnDigest();
    code.visitLabel(handler);
    code.visitInsn(POP);
    reshape(shape);
    code.visitJumpInsn(GOTO, starts[SEGMENTS]);
  }

  private void emit(Step step) {
    switch (step.opcode()) {
      case ILOAD, ISTORE -> code.visitVarInsn(step.opcode(), random.nextInt(LONG_VARIABLE));
      case LLOAD, LSTORE -> code.visitVarInsn(step.opcode(), LONG_VARIABLE);
      case IINC -> code.visitIincInsn(random.nextInt(LONG_VARIABLE), 1 + random.nextInt(3));
      case BIPUSH -> code.visitIntInsn(BIPUSH, random.nextInt(9));
      default -> code.visitInsn(step.opcode());
    }
    stack = stack.substring(0, stack.length() - step.before().length()) + step.after();
  }

  private void reshape(String shape) {
    while (!shape.startsWith(stack)) {
      emit(stack.endsWith("I") ? new Step(ISTORE, "I", "") : new Step(LSTORE, "J", ""));
    }
    while (!shape.equals(stack)) {
      emit(
          shape.charAt(stack.length()) == 'I'
              ? new Step(ILOAD, "", "I")
              : new Step(LLOAD, "", "J"));
    }
  }

  /** Returns a hash of the variables and of the stack. */
  private void returnDigest() {
    for (int variable = 0; variable < LONG_VARIABLE; variable++) {
      code.visitVarInsn(ILOAD, variable);
    }
    code.visitVarInsn(LLOAD, LONG_VARIABLE);
    code.visitInsn(ICONST_0);
    code.visitVarInsn(ISTORE, FUEL);
    for (stack += "IIIJ"; !stack.isEmpty(); stack = stack.substring(0, stack.length() - 1)) {
      code.visitInsn(stack.endsWith("J") ? L2I : NOP);
      code.visitVarInsn(ILOAD, FUEL);
      code.visitIntInsn(BIPUSH, 31);
      code.visitInsn(IMUL);
      code.visitInsn(IADD);
      code.visitVarInsn(ISTORE, FUEL);
    }
    code.visitVarInsn(ILOAD, FUEL);
    code.visitInsn(IRETURN);
  }
}
