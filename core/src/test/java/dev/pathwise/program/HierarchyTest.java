package dev.pathwise.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.frontend.Fixture;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Types;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HierarchyTest {
  private static final String SOURCE =
      """
      interface Shape { int area(); default int sides() { return 0; } }
      interface Polygon extends Shape { default int sides() { return 3; } int[] ORIGIN = {}; }
      abstract class Base implements Shape { int size; public int area() { return size; } private int secret() { return 1; } }
      class Circle extends Base { int secret() { return 2; } }
      class Square extends Base implements Polygon { public int area() { return 4; } }
      class Gone { static void help() {} }
      class Orphan extends Gone implements Polygon { public int area() { return 5; } }
      interface Task extends Runnable {}
      class T { Task task = () -> {}; }
      """;
  private static final MethodRef AREA = new MethodRef("Shape", "area", "()I");
  private static final MethodRef SIDES = new MethodRef("Shape", "sides", "()I");

  @TempDir Path root;

  private Program shapes() throws IOException {
    Path classes = Fixture.javac(root, SOURCE);
    Files.delete(classes.resolve("Gone.class"));
    return Fixture.load(classes);
  }

  @Test
  void supertypesAreNearestFirstAndNameWhatIsMissing() throws IOException {
    Program program = shapes();
    assertThat(program.supertypes("Square"))
        .containsExactly("Square", "Base", "Polygon", "Shape", Types.OBJECT);
    assertThat(program.supertypes("Orphan"))
        .containsExactly("Orphan", "Gone", "Polygon", "Shape", Types.OBJECT);
    assertThat(program.missingClasses()).containsExactly("Gone");
  }

  @Test
  void aSubtypeTestIsOpenOnlyWhereAMissingClassMatters() throws IOException {
    Program program = shapes();
    assertThat(program.isSubtype("Circle", "Polygon")).isEqualTo(Answer.NO);
    assertThat(program.isSubtype("Orphan", "Shape")).isEqualTo(Answer.YES);
    assertThat(program.isSubtype("Orphan", "Base")).isEqualTo(Answer.UNKNOWN);
    assertThat(program.isSubtype("Orphan", "java/lang/String")).isEqualTo(Answer.NO);
    assertThat(program.isSubtype("[[LCircle;", "[[LShape;")).isEqualTo(Answer.YES);
    assertThat(program.isSubtype("[[I", "[Ljava/lang/Cloneable;")).isEqualTo(Answer.YES);
    assertThat(program.isSubtype("[I", "[Ljava/lang/Object;")).isEqualTo(Answer.NO);
    assertThat(program.isSubtype("[I", "[J")).isEqualTo(Answer.NO);
  }

  @Test
  void referencesResolveToInheritedMembers() throws IOException {
    Program program = shapes();
    assertThat(program.resolve(new MethodRef("Circle", "area", "()I"))).hasToString("Base.area()I");
    assertThat(program.resolve(new MethodRef("Square", "sides", "()I")))
        .hasToString("Polygon.sides()I");
    assertThat(program.resolve(new MethodRef("Shape", "hashCode", "()I")))
        .hasToString("java/lang/Object.hashCode()I");
    assertThat(program.resolve(new MethodRef("[I", "clone", "()Ljava/lang/Object;")).owner().name())
        .isEqualTo(Types.OBJECT);
    assertThat(
            program
                .resolve(new MethodRef("java/lang/invoke/MethodHandle", "invokeExact", "(I)V"))
                .isNative())
        .isTrue();
    assertThat(program.resolve(new MethodRef("Orphan", "help", "()V"))).isNull();
    assertThat(program.resolve(new FieldRef("Square", "size", "I"))).hasToString("Base.size");
    assertThat(program.resolve(new FieldRef("Square", "ORIGIN", "[I")))
        .hasToString("Polygon.ORIGIN");
  }

  @Test
  void dispatchFindsTheMostSpecificMethodThatIsCertain() throws IOException {
    Program program = shapes();
    assertThat(program.dispatch("Square", SIDES)).hasToString("Polygon.sides()I");
    assertThat(program.dispatch("Circle", SIDES)).hasToString("Shape.sides()I");
    assertThat(program.dispatch("Circle", new MethodRef("Base", "secret", "()I")))
        .hasToString("Base.secret()I");
    assertThat(program.dispatch("Orphan", AREA)).hasToString("Orphan.area()I");
    assertThat(program.dispatch("Orphan", SIDES)).isNull();
  }

  @Test
  void aPackagePrivateMethodIsNotOverriddenFromAnotherPackage() throws IOException {
    Path library = Fixture.javac(root, "package p; public class T { void run() {} }");
    Program program =
        Fixture.load(
            Fixture.javac(
                root, "class Sub extends p.T { void run() {} }", "-cp", library.toString()),
            library);
    assertThat(program.dispatch("Sub", new MethodRef("p/T", "run", "()V")))
        .hasToString("p/T.run()V");
  }

  @Test
  void implementationsAreListedUpToAMaximum() throws IOException {
    Program program = shapes();
    assertThat(program.implementations(AREA, 1)).isNull();
    assertThat(program.implementations(AREA, 3))
        .hasToString("[Base.area()I, Orphan.area()I, Square.area()I]");
    assertThat(program.implementations(AREA, 2)).isNull();
    assertThat(program.hasLambdas("java/lang/Runnable")).isTrue();
    assertThat(program.hasLambdas("Shape")).isFalse();
  }

  @Test
  void aCyclicHierarchyAnswersUnknown() throws IOException {
    Program program =
        Fixture.load(
            Fixture.folder(
                root,
                Map.of(
                    "A.class",
                    Fixture.assemble("A", "B", code -> {}),
                    "B.class",
                    Fixture.assemble("B", "A", code -> {}))));
    assertThat(program.supertypes("A")).containsExactly("A", "B", Types.OBJECT);
    assertThat(program.isSubtype("A", "java/lang/Runnable")).isEqualTo(Answer.UNKNOWN);
    assertThat(program.dispatch("A", AREA)).isNull();
    assertThat(program.resolve(new FieldRef("A", "size", "I"))).isNull();
  }
}
