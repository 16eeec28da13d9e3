package dev.pathwise.frontend.lowering;

import static dev.pathwise.frontend.Fixture.all;
import static dev.pathwise.frontend.Fixture.body;
import static dev.pathwise.ir.Casting.cast;
import static dev.pathwise.ir.Casting.isa;
import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ARETURN;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V1_5;

import com.google.common.collect.Iterables;
import dev.pathwise.frontend.Fixture;
import dev.pathwise.ir.ArrayLoad;
import dev.pathwise.ir.Body;
import dev.pathwise.ir.Concat;
import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.FieldLoad;
import dev.pathwise.ir.Handler;
import dev.pathwise.ir.If;
import dev.pathwise.ir.InstanceOf;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Lambda;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.NullLiteral;
import dev.pathwise.ir.Opaque;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.Switch;
import dev.pathwise.ir.Types;
import dev.pathwise.ir.Unreachable;
import dev.pathwise.program.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

class IdiomsTest {
  @TempDir Path root;

  private Program compile(String compiler, String members) throws IOException {
    String source = "import java.io.*; class T { " + members + " }";
    return Fixture.load(
        compiler.equals("ecj") ? Fixture.ecj(root, source) : Fixture.javac(root, source));
  }

  private static ClassWriter scalaClass() {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(V1_5, 0, "T", null, Types.OBJECT, null);
    writer.visitSource("T.scala", null);
    return writer;
  }

  private static Stream<String> caughtTypes(Body body) {
    return body.blocks().stream()
        .flatMap(block -> block.handlers().stream())
        .map(Handler::type)
        .distinct();
  }

  @ParameterizedTest
  @ValueSource(strings = {"javac", "ecj"})
  void anAssertionIsAnAssumption(String compiler) throws IOException {
    Body body =
        body(
            compile(
                compiler,
                "void f(String s, int n) { while (n-- > 0) { assert s != null && n < 5 : s.trim(); } }"),
            "f");
    assertThat(all(body, If.class)).extracting(If::isSynthetic).containsExactly(false, true, true);
    assertThat(all(body, Unreachable.class)).hasSize(1);
    assertThat(all(body, FieldLoad.class)).isEmpty();
    assertThat(all(body, Invoke.class)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"javac", "ecj"})
  void tryWithResourcesAddsNoEvidenceAndNoHandlerOfItsOwn(String compiler) throws IOException {
    Body body =
        body(
            compile(
                compiler,
                """
        Reader open() { return null; }
        int f() throws IOException {
          try (Reader a = open(); Reader b = open()) {
            if (a == null) return 1;
            return b.read();
          }
        }
        """),
            "f");
    assertThat(
            all(body, If.class).stream()
                .filter(test -> !test.isSynthetic() && isa(test.right(), NullLiteral.class)))
        .extracting(Instruction::line)
        .containsExactly(4);
    assertThat(caughtTypes(body)).containsOnlyNulls();
  }

  @Test
  void tryWithResourcesOfJavac8IsRecognised() throws IOException {
    // The expansion in the language specification, which javac 7 and 8 follow to the letter.
    Body body =
        body(
            Fixture.program(
                root,
                """
        class T {
          void f(java.io.Reader r) throws Exception {
            Throwable primary = null;
            try { r.read(); } catch (Throwable t) { primary = t; throw t; } finally {
              if (r != null) {
                if (primary != null) { try { r.close(); } catch (Throwable t) { primary.addSuppressed(t); } } else { r.close(); }
              }
            }
          }
        }
        """,
                "-g:none"),
            "f");
    assertThat(all(body, If.class)).hasSize(4).allMatch(If::isSynthetic);
    assertThat(caughtTypes(body)).containsOnlyNulls();
  }

  @Test
  void cleanupThatTheProgrammerWroteStaysAsItIs() throws IOException {
    Body body =
        body(
            compile(
                "javac",
                "void f(Reader r) throws Exception { try { r.read(); } catch (Throwable t) { if (r != null) r.close(); throw t; } }"),
            "f");
    assertThat(all(body, If.class)).hasSize(1).noneMatch(If::isSynthetic);
    assertThat(caughtTypes(body)).containsExactly("java/lang/Throwable");
  }

  @ParameterizedTest
  @ValueSource(strings = {"javac", "ecj"})
  void anEnumSwitchSelectsOnTheOrdinalAndNamesItsCases(String compiler) throws IOException {
    Program program =
        compile(
            compiler,
            "int f(Thread.State a, boolean b) { switch (b ? a : null) { case BLOCKED: return 1; case NEW: return 2; default: return 3; } }");
    Body body = body(program, "f");
    Switch choice = all(body, Switch.class).get(0);
    Map<Integer, String> cases = program.resolve(choice.switchMap()).switchCases();
    assertThat(
            IntStream.range(0, choice.caseCount())
                .mapToObj(
                    i ->
                        cases.get(choice.key(i))
                            + ": "
                            + body.blocks().get(choice.target(i)).terminator()))
        .containsExactlyInAnyOrder("BLOCKED: return 1", "NEW: return 2");
    Invoke ordinal = Iterables.getOnlyElement(all(body, Invoke.class));
    assertThat(cast(choice.selector(), Local.class).slot()).isEqualTo(ordinal.result().slot());
    assertThat(all(body, ArrayLoad.class)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"javac", "ecj"})
  void theDefaultOfAnExhaustiveSwitchIsUnreachable(String compiler) throws IOException {
    Body body =
        body(
            compile(
                compiler,
                "enum E { A, B } int f(E e) { return switch (e) { case A -> 1; case B -> 2; }; }"),
            "f");
    assertThat(body.blocks().get(all(body, Switch.class).get(0).otherwise()).terminator().kind())
        .isEqualTo(Kind.UNREACHABLE);
  }

  @Test
  void aPatternSwitchIsAChainOfTypeTestsWithNoLoop() throws IOException {
    int release = Runtime.version().feature();
    String source =
        "class T { int f(Object o) { return switch (o) { case null -> 0; case String s %s s.isEmpty() -> 1; case int[] a -> 2; default -> 3; }; } }"
            .formatted(release < 19 ? "&&" : "when");
    Body body =
        body(
            Fixture.program(
                root, source, "--enable-preview", "--release", Integer.toString(release)),
            "f");
    assertThat(all(body, InstanceOf.class))
        .extracting(InstanceOf::type)
        .containsExactly("java/lang/String", "[I");
    assertThat(all(body, If.class).get(0).right()).isSameAs(NullLiteral.INSTANCE);
    assertThat(all(body, Opaque.class)).isEmpty();
    assertThat(body.blocks()).allMatch(block -> block.loop() == null);
  }

  @Test
  void aPatternSwitchWithConstantsKeepsItsNullAndTypeTests() throws IOException {
    Body body =
        body(
            Fixture.program(
                root,
                "class T { int f(String o) { return switch (o) { case null -> 0; case \"a\" -> 1; case String s -> 2; }; } }",
                "--enable-preview",
                "--release",
                Integer.toString(Runtime.version().feature())),
            "f");
    assertThat(all(body, If.class).get(0).right()).isSameAs(NullLiteral.INSTANCE);
    assertThat(all(body, Opaque.class)).extracting(Opaque::descriptor).containsExactly("Z");
    assertThat(all(body, Switch.class)).isEmpty();
  }

  @Test
  void javacsOwnNullCheckIsADereferenceAndTheSourcesIsNot() throws IOException {
    Body body =
        body(
            compile(
                "javac",
                "Runnable f(String s, String t) { java.util.Objects.requireNonNull(s); return t::trim; }"),
            "f");
    assertThat(all(body, Invoke.class))
        .extracting(call -> call.method().name())
        .containsExactly("requireNonNull", "getClass");
  }

  @Test
  void scala3sComparisonOfAMatchedValueWithNullIsSynthetic() throws IOException {
    ClassWriter writer = scalaClass();
    MethodVisitor code = writer.visitMethod(ACC_STATIC, "f", "([I)V", null, null);
    Label start = new Label();
    Label matched = new Label();
    Label end = new Label();
    code.visitLabel(start);
    code.visitVarInsn(ALOAD, 0);
    code.visitVarInsn(ASTORE, 1);
    for (int slot = 1; slot >= 0; slot--) {
      code.visitVarInsn(ALOAD, slot);
      code.visitInsn(ACONST_NULL);
      code.visitJumpInsn(IF_ACMPNE, matched);
    }
    code.visitInsn(RETURN);
    code.visitLabel(matched);
    code.visitInsn(RETURN);
    code.visitLabel(end);
    code.visitLocalVariable("numbers", "[I", null, start, end, 0);
    code.visitMaxs(0, 0);
    Path classes = Fixture.folder(root, Map.of("T.class", writer.toByteArray()));
    assertThat(all(body(Fixture.load(classes), "f"), If.class))
        .extracting(If::isSynthetic)
        .containsExactly(true, false);
  }

  @Test
  void scala3sNullForAnUnboxedValueClassIsSynthetic() throws IOException {
    ClassWriter writer = scalaClass();
    MethodVisitor code = writer.visitMethod(ACC_STATIC, "f", "()[I", null, null);
    Label boxed = new Label();
    code.visitFieldInsn(GETSTATIC, "T", "box", "LBox;");
    code.visitJumpInsn(IFNONNULL, boxed);
    code.visitInsn(ACONST_NULL);
    code.visitTypeInsn(CHECKCAST, "[I");
    code.visitInsn(ARETURN);
    code.visitLabel(boxed);
    code.visitFieldInsn(GETSTATIC, "T", "content", "[I");
    code.visitInsn(ARETURN);
    code.visitMaxs(0, 0);
    Path classes = Fixture.folder(root, Map.of("T.class", writer.toByteArray()));
    Body body = body(Fixture.load(classes), "f");
    assertThat(all(body, If.class).get(0).isSynthetic()).isTrue();
    assertThat(all(body, Instruction.class))
        .anyMatch(instruction -> instruction.operands().contains(NullLiteral.SYNTHETIC));
  }

  @Test
  void concatenationListsItsPieces() throws IOException {
    Body body =
        body(
            compile(
                "javac", "String f(String s, long n) { return \"a\" + s + \"\\1\" + n + \"z\"; }"),
            "f");
    assertThat(all(body, Concat.class).get(0).parts())
        .extracting(Operand::toString)
        .containsExactly("\"a\"", "s%1", "\"\1\"", "n%2", "\"z\"");
  }

  @Test
  void lambdasNameTheirTargetsAndCaptures() throws IOException {
    Body body =
        body(
            compile(
                "javac",
                "void f(String s) { Runnable a = () -> s.trim(); Runnable b = s::trim; java.util.function.Supplier<T> c = T::new; }"),
            "f");
    assertThat(all(body, Lambda.class))
        .extracting(
            lambda ->
                List.of(
                    lambda.methodName(),
                    lambda.target().name(),
                    lambda.dispatch(),
                    lambda.isConstructor(),
                    lambda.captured().size()))
        .containsExactly(
            List.of("run", "lambda$f$0", Dispatch.STATIC, false, 1),
            List.of("run", "trim", Dispatch.VIRTUAL, false, 1),
            List.of("get", "<init>", Dispatch.SPECIAL, true, 0));
  }

  @Test
  void kotlinsOwnFailuresAreUnreachable() throws IOException {
    byte[] bytes =
        Fixture.assemble(
            "T",
            Types.OBJECT,
            code -> {
              Label initialized = new Label();
              code.visitFieldInsn(GETSTATIC, "T", "late", "[I");
              code.visitInsn(DUP);
              code.visitJumpInsn(IFNONNULL, initialized);
              code.visitInsn(POP);
              code.visitLdcInsn("late");
              code.visitMethodInsn(
                  INVOKESTATIC,
                  "kotlin/jvm/internal/Intrinsics",
                  "throwUninitializedPropertyAccessException",
                  "(Ljava/lang/String;)V",
                  false);
              code.visitInsn(ACONST_NULL);
              code.visitLabel(initialized);
              code.visitInsn(ARRAYLENGTH);
              code.visitInsn(IRETURN);
            });
    Body body = body(Fixture.load(Fixture.folder(root, Map.of("T.class", bytes))), "f");
    If test = all(body, If.class).get(0);
    assertThat(test.isSynthetic()).isTrue();
    assertThat(body.blocks().get(test.whenFalse()).terminator().kind()).isEqualTo(Kind.UNREACHABLE);
  }
}
