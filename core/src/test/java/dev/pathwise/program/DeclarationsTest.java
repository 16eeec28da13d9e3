package dev.pathwise.program;

import static dev.pathwise.program.Nullness.NONNULL;
import static dev.pathwise.program.Nullness.NULLABLE;
import static dev.pathwise.program.Nullness.UNSPECIFIED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.frontend.Fixture;
import dev.pathwise.ir.Types;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeclarationsTest {
  private static final String ANNOTATIONS =
      """
      @java.lang.annotation.Target(java.lang.annotation.ElementType.TYPE_USE) @interface Nullable {}
      @interface CheckForNull {}
      enum When { ALWAYS, UNKNOWN, MAYBE }
      @interface Nonnull { When when() default When.ALWAYS; }
      """;

  @TempDir Path root;

  private static Stream<Nullness> parameters(MethodInfo method) {
    return IntStream.range(0, method.ref().parameterTypes().size())
        .mapToObj(method::parameterNullness);
  }

  @Test
  void nullnessComesFromDeclarationsAndTopLevelTypes() throws IOException {
    Program program =
        Fixture.program(
            root,
            ANNOTATIONS
                + """
        interface T {
          @Nullable String f(@CheckForNull String a, @Nonnull String b, @Nonnull(when = When.UNKNOWN) String c, @Nonnull(when = When.MAYBE) String d,
              @Nullable String[] elements, String @Nullable [] array, java.util.List<@Nullable String> list);
        }
        """);
    MethodInfo method = Fixture.method(program, "T", "f");
    assertThat(method.returnNullness()).isEqualTo(NULLABLE);
    assertThat(parameters(method))
        .containsExactly(
            NULLABLE, NONNULL, UNSPECIFIED, NULLABLE, UNSPECIFIED, NULLABLE, UNSPECIFIED);
    assertThat(method.parameterAnnotations(5)).containsExactly("Nullable");
  }

  @Test
  void hiddenConstructorParametersDoNotShiftAnnotations() throws IOException {
    Program program =
        Fixture.program(
            root,
            ANNOTATIONS
                + """
        class T {
          class Inner { Inner(@Nonnull String a, @Nullable String b) {} }
          enum E { ; E(@Nonnull String a, @Nullable String b) {} }
          static class Nested { Nested(T t, @Nullable String b) {} }
        }
        """);
    assertThat(parameters(Fixture.method(program, "T$Inner", "<init>")))
        .containsExactly(UNSPECIFIED, NONNULL, NULLABLE);
    assertThat(parameters(Fixture.method(program, "T$E", "<init>")))
        .containsExactly(UNSPECIFIED, UNSPECIFIED, NONNULL, NULLABLE);
    assertThat(parameters(Fixture.method(program, "T$Nested", "<init>")))
        .containsExactly(UNSPECIFIED, NULLABLE);
  }

  @Test
  void beanValidationPromisesNothing() throws IOException {
    Program program =
        Fixture.program(
            root,
            "package jakarta.validation.constraints; @interface NotNull {} class T { @NotNull String name; }");
    FieldInfo field = program.find("jakarta/validation/constraints/T").fields().get(0);
    assertThat(field.annotations()).hasSize(1);
    assertThat(field.nullness()).isEqualTo(UNSPECIFIED);
  }

  @Test
  void callsAllocationsAndConstantsAreKnownWithoutLowering() throws IOException {
    Program program =
        Fixture.program(
            root,
            "enum T { Z, A; Runnable f(String s) throws Exception { s.trim(); s.trim(); new Object(); return T::values; } }");
    MethodInfo method = Fixture.method(program, "T", "f");
    assertThat(method.calls())
        .extracting(call -> call.method().name() + " " + call.dispatch())
        .containsExactly("trim VIRTUAL", "<init> SPECIAL", "values STATIC");
    assertThat(method.instantiated()).containsExactly(Types.OBJECT);
    assertThat(method.exceptions()).containsExactly("java/lang/Exception");
    assertThat(method.codeSize()).isEqualTo(12);
    assertThat(method.owner().enumConstants()).containsExactly("Z", "A");
    assertThat(method.owner().sourceFile()).isEqualTo("T.java");
    assertThat(program.isCalled(Fixture.method(program, "T", "values"))).isTrue();
    assertThat(program.isCalled(method)).isFalse();
  }
}
