package dev.pathwise.frontend.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.frontend.Loaded;
import dev.pathwise.frontend.ProgramLoader;
import dev.pathwise.ir.Body;
import dev.pathwise.ir.Caught;
import dev.pathwise.ir.Throw;
import dev.pathwise.program.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class OptimisedHandlerTest {
  @Test
  void aHandlerThatKeepsItsExceptionOnTheStackIsLowered(@TempDir Path folder) throws IOException {
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.visit(Opcodes.V1_5, Opcodes.ACC_PUBLIC, "Shrunk", null, "java/lang/Object", null);
    MethodVisitor code = type.visitMethod(Opcodes.ACC_STATIC, "run", "()V", null, null);
    Label start = new Label();
    Label handler = new Label();
    code.visitTryCatchBlock(start, handler, handler, "java/lang/Exception");
    code.visitLabel(start);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Thread", "yield", "()V", false);
    code.visitInsn(Opcodes.RETURN);
    code.visitLabel(handler);
    code.visitInsn(Opcodes.DUP);
    code.visitVarInsn(Opcodes.ASTORE, 0);
    code.visitInsn(Opcodes.ATHROW);
    code.visitMaxs(0, 0);
    Files.write(folder.resolve("Shrunk.class"), type.toByteArray());

    try (Loaded loaded = ProgramLoader.load(List.of(folder), List.of(), 1)) {
      Program program = loaded.program();
      Body body = program.body(program.targets().get(0).methods().get(0));

      int caught = body.blocks().get(0).handlers().get(0).block();
      assertThat(body.blocks().get(caught).instructions().get(0)).isInstanceOf(Caught.class);
      assertThat(body.blocks()).anyMatch(block -> block.terminator() instanceof Throw);
    }
  }
}
