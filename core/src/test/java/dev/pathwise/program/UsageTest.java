package dev.pathwise.program;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import dev.pathwise.frontend.Fixture;
import dev.pathwise.ir.Types;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UsageTest {
  @TempDir Path root;

  private static Map<String, FieldUsage> fields(Program program, String type) {
    return program.find(type).fields().stream()
        .collect(Collectors.toMap(field -> field.ref().name(), program::usage));
  }

  @Test
  void resultsAreCountedAsTestedOrUsedThroughCastsAndVariables() throws IOException {
    Program program =
        Fixture.program(
            root,
            """
        class T {
          Object find() { return null; }
          boolean direct() { return find() == null; }
          boolean reversed() { return null != find(); }
          boolean typed(Sub sub) { return sub.find() instanceof String; }
          void stored() { String s; if ((s = (String) find()) != null) s.trim(); }
          void used() { find().toString(); }
          void resource() throws Exception { try (AutoCloseable c = (AutoCloseable) find()) { c.toString(); } }
          void dropped() { find(); }
          Object returned() { Object o = find(); return o; }
        }
        class Sub extends T {}
        """);
    assertThat(program.usage(Fixture.method(program, "T", "find")))
        .isEqualTo(new ResultUsage(6, 4));
  }

  @Test
  void nullStoresAndTestsOfAFieldAreCounted() throws IOException {
    Map<String, FieldUsage> fields =
        fields(
            Fixture.program(
                root,
                """
        class T {
          Object lazy = null, closed = toString(), sometimes;
          T() { this(1); }
          T(int n) { sometimes = this; }
          T(long n) {}
          void test() { Object o = lazy; if (o == null) lazy = new Object(); lazy.notify(); }
          void use() { lazy.notify(); closed = null; }
        }
        """),
            "T");
    assertThat(fields.get("lazy"))
        .isEqualTo(new FieldUsage(2, 1, false, true, false, true, null, null, -1));
    assertThat(fields.get("closed"))
        .isEqualTo(new FieldUsage(0, 0, true, false, true, true, null, null, -1));
    assertThat(fields.get("sometimes"))
        .isEqualTo(new FieldUsage(0, 0, false, false, false, false, null, null, -1));
  }

  @Test
  void aFieldIsConstantOnlyIfEveryObjectGetsTheSameLiteral() throws IOException {
    Map<String, FieldUsage> fields =
        fields(
            Fixture.program(
                root,
                """
        class T {
          static final long DECLARED = 7;
          static boolean on = true;
          String text = "a";
          int afterCheck, never, ternary, guarded, changed = 1, foreign, afterReturn, inTry;
          @Deprecated int annotated = 1;
          volatile int shared = 1;
          T(boolean b, T other) {
            if (other == null) throw new Error();
            afterCheck = 2;
            ternary = b ? 1 : 2;
            if (b) guarded = 1;
            other.foreign = 1;
            try { toString(); inTry = 1; } catch (Error e) {}
            if (b) return;
            afterReturn = 1;
          }
          T() { this(true, null); }
        }
        class Other { void f(T t) { t.changed = 1; } }
        """),
            "T");
    assertThat(
            Maps.filterValues(Maps.transformValues(fields, FieldUsage::constant), Objects::nonNull))
        .isEqualTo(Map.of("DECLARED", 7L, "on", 1L, "text", "a", "afterCheck", 2L));
  }

  @Test
  void aFieldThatOnlyGetsNewObjectsHasAnExactType() throws IOException {
    Map<String, FieldUsage> fields =
        fields(
            Fixture.program(
                root,
                """
        class T {
          final Object list = new java.util.ArrayList<>(hashCode() > 0 ? 1 : 2);
          static final String[] NAMES = {"a", "b", "c"};
          final Object either = hashCode() > 0 ? new Object() : new Error();
          final int[] sized;
          T() { sized = new int[1]; }
          T(int n) { sized = new int[2]; }
        }
        """),
            "T");
    assertThat(
            Stream.of("list", "NAMES", "either", "sized")
                .map(fields::get)
                .map(usage -> usage.exactType() + " " + usage.arrayLength()))
        .containsExactly("java/util/ArrayList -1", "[Ljava/lang/String; 3", "null -1", "[I -1");
  }

  @Test
  void ofADependencyOnlyFinalFieldsAreKnown() throws IOException {
    Path library =
        Fixture.javac(root, "class Library { final Object lock = new Object(); int size = 1; }");
    Program program = Fixture.load(Fixture.javac(root, "class T {}"), library);
    assertThat(fields(program, "Library").get("lock").exactType()).isEqualTo(Types.OBJECT);
    assertThat(fields(program, "Library").get("size")).isEqualTo(FieldUsage.UNKNOWN);
    assertThat(fields(program, "java/lang/Integer").get("SIZE").constant()).isEqualTo(32L);
    assertThat(fields(program, "java/lang/System").get("out")).isEqualTo(FieldUsage.UNKNOWN);
  }
}
