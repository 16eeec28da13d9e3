package dev.pathwise.frontend;

import static dev.pathwise.frontend.Fixture.folder;
import static dev.pathwise.frontend.Fixture.returning;
import static dev.pathwise.frontend.Fixture.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V1_5;

import com.google.common.primitives.Bytes;
import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Problem;
import dev.pathwise.frontend.classfile.ClassParser;
import dev.pathwise.ir.Types;
import dev.pathwise.program.LoweringException;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import dev.pathwise.program.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;

class ProgramLoaderTest {
  private static final byte[] A = returning("p/A", 1);
  private static final byte[] B = returning("p/B", 1);
  private static final byte[] JUNK = {1, 2, 3};

  @TempDir Path root;
  private final List<Loaded> open = new ArrayList<>();

  @AfterEach
  void close() {
    open.forEach(Loaded::close);
  }

  private Loaded load(List<Path> targets, Path... classPath) {
    Loaded loaded = ProgramLoader.load(targets, List.of(classPath), 2);
    open.add(loaded);
    return loaded;
  }

  private Program load(Path... targets) {
    return load(List.of(targets)).program();
  }

  private Path archive(String name, Map<String, byte[]> files) throws IOException {
    return Files.write(root.resolve(name), zip(files));
  }

  private static String result(Program program, String type) {
    return program.body(Fixture.method(program, type, "f")).blocks().get(0).terminator().toString();
  }

  @Test
  void aClassIsNamedByItsBytesAndDescriptorsAreSkipped() throws IOException {
    Path classes =
        folder(
            root,
            Map.of(
                "out/Renamed.class",
                A,
                "module-info.class",
                JUNK,
                "p/package-info.class",
                JUNK,
                "out/._Renamed.class",
                JUNK));
    Program program = load(classes, Files.write(root.resolve("B.class"), B));
    assertThat(program.targets()).hasToString("[p/A, p/B]");
    assertThat(program.problems()).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void symbolicLinksAreFollowedButNotInCircles() throws IOException {
    Path classes = folder(root, Map.of("p/A.class", A));
    Files.createSymbolicLink(classes.resolve("p/loop"), classes);
    Files.createSymbolicLink(classes.resolve("more"), folder(root, Map.of("p/B.class", B)));
    Program program = load(classes);
    assertThat(program.targets()).hasToString("[p/A, p/B]");
    assertThat(program.problems()).isEmpty();
  }

  @Test
  void theNewestVersionInAMultiReleaseJarWins() throws IOException {
    Loaded loaded =
        load(
            List.of(
                archive(
                    "a.jar",
                    Map.of(
                        "p/A.class",
                        A,
                        "META-INF/versions/9/p/A.class",
                        returning("p/A", 9),
                        "META-INF/versions/17/p/A.class",
                        returning("p/A", 17)))));
    assertThat(result(loaded.program(), "p/A")).isEqualTo("return 17");
    assertThat(loaded.shadowed()).isEmpty();
  }

  @Test
  void anApplicationsNestedJarsAreItsClassPath() throws IOException {
    String launcher = "org/springframework/boot/loader/JarLauncher";
    for (String inf : List.of("WEB-INF", "BOOT-INF")) {
      Program program =
          load(
              archive(
                  inf + ".war",
                  Map.of(
                      inf + "/classes/p/A.class",
                      A,
                      inf + "/lib/b.jar",
                      zip(Map.of("p/B.class", B)),
                      launcher + ".class",
                      returning(launcher, 0))));
      assertThat(program.targets()).hasToString("[p/A]");
      assertThat(program.find("p/B").role()).isEqualTo(Role.DEPENDENCY);
      assertThat(program.find("p/B").origin()).endsWith(".war!/" + inf + "/lib/b.jar");
      assertThat(result(program, "p/B")).isEqualTo("return 1");
    }
  }

  @Test
  void anArchiveOrFolderOfOnlyJarsHasThoseScanned() throws IOException {
    Map<String, byte[]> jars =
        Map.of("lib/a.jar", zip(Map.of("p/A.class", A)), "lib/B.JAR", zip(Map.of("p/B.class", B)));
    assertThat(load(archive("all.war", jars)).targets()).hasToString("[p/A, p/B]");
    assertThat(load(folder(root, jars)).targets()).hasToString("[p/A, p/B]");
  }

  @Test
  void aJmodsClassesWinOverTheRunningJdk() throws IOException {
    byte[] jmod =
        Bytes.concat(
            new byte[] {'J', 'M', 1, 0},
            zip(Map.of("classes/java/util/Stack.class", returning("java/util/Stack", 1))));
    Program program = load(Files.write(root.resolve("base.jmod"), jmod));
    assertThat(program.find("java/util/Stack").role()).isEqualTo(Role.TARGET);
    assertThat(program.find("java/util/List").role()).isEqualTo(Role.JDK);
    assertThat(program.find("java/util/List").methods())
        .isNotEmpty()
        .noneMatch(MethodInfo::hasCode);
  }

  @Test
  void differentClassesOfOneNameAreAllScannedAndCopiesOnce() throws IOException {
    Path first = folder(root, Map.of("p/A.class", A, "p/B.class", B));
    Path others =
        folder(
            root,
            Map.of(
                "x/A.class",
                returning("p/A", 2),
                "y/A.class",
                returning("p/A", 3),
                "z/A.class",
                returning("p/A", 3),
                "B.class",
                B));
    Loaded loaded = load(List.of(first, others));
    assertThat(result(loaded.program(), "p/A")).isEqualTo("return 1");
    assertThat(loaded.shadowed())
        .extracting(program -> program.targets() + result(program, "p/A"))
        .containsExactly("[p/A]return 2", "[p/A]return 3");
    assertThat(loaded.shadowed().get(0).find("p/B").role()).isEqualTo(Role.DEPENDENCY);
  }

  @Test
  void unusableInputIsRefusedByName() throws IOException {
    Path broken = Files.write(root.resolve("broken.jar"), JUNK);
    Path empty = folder(root, Map.of("notes.txt", JUNK));
    assertThatThrownBy(() -> load(empty, root.resolve("absent")))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("absent: no such file");
    assertThatThrownBy(() -> load(broken))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("broken.jar: the archive is damaged");
    assertThatThrownBy(() -> load(empty))
        .isInstanceOf(InputException.class)
        .hasMessage("no class files in " + empty);
  }

  @Test
  void damagedAndTooNewTargetsAreErrorsAndTheRestIsRead() throws IOException {
    byte[] future = returning("p/Future", 1);
    future[7] = 99;
    Path jar =
        archive(
            "a.jar",
            Map.of(
                "p/A.class",
                A,
                "p/B.class",
                Arrays.copyOf(B, B.length / 2),
                "p/Future.class",
                future));
    Program program = load(jar, Files.write(root.resolve("broken.jar"), JUNK));
    assertThat(program.targets()).hasToString("[p/A]");
    assertThat(program.problems())
        .allMatch(problem -> problem.level() == Problem.Level.ERROR)
        .extracting(Problem::className)
        .containsExactly("", "p.B", "p.Future");
    assertThat(program.problems().get(1).message())
        .isEqualTo("cannot read p/B.class in " + jar + ": the class file is damaged");
    assertThat(program.problems().get(2).message()).contains("compiled for Java 55");
  }

  @Test
  void theNewestSupportedVersionIsLowered() throws IOException {
    byte[] newest = A.clone();
    newest[7] = ClassParser.NEWEST_VERSION;
    assertThat(result(load(folder(root, Map.of("A.class", newest))), "p/A")).isEqualTo("return 1");
  }

  @Test
  void aDamagedDependencyIsAWarningOnceItIsNeeded() throws IOException {
    Program program =
        load(
                List.of(folder(root, Map.of("A.class", A))),
                archive("b.jar", Map.of("p/B.class", JUNK)))
            .program();
    assertThat(program.problems()).isEmpty();
    assertThat(program.find("p/B")).isNull();
    assertThat(program.problems())
        .extracting(Problem::level)
        .containsExactly(Problem.Level.WARNING);
  }

  @Test
  void aMissingClassPathEntryIsAWarning() throws IOException {
    Program program =
        load(List.of(folder(root, Map.of("A.class", A))), root.resolve("absent.jar")).program();
    assertThat(program.problems())
        .containsExactly(
            new Problem(
                Problem.Level.WARNING,
                "",
                "cannot read the dependency "
                    + root.resolve("absent.jar")
                    + ": no such file or folder"));
  }

  @Test
  void aClassIsReadUpToTheLimitAndRefusedPastIt() throws IOException {
    int limit = Limits.MAX_CLASS_MEGABYTES << 20;
    assertThat(load(archive("fits.jar", Map.of("p/A.class", Arrays.copyOf(A, limit)))).targets())
        .hasSize(1);
    Path jar = archive("big.jar", Map.of("p/A.class", Arrays.copyOf(A, limit + 1)));
    assertThatThrownBy(() -> load(jar))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("larger than the limit of 16 MB");
  }

  @Test
  void archivesNestOnlyToTheLimit() throws IOException {
    Map<String, byte[]> content = Map.of("p/A.class", A);
    for (int i = 0; i < Limits.MAX_NESTING; i++) {
      content = Map.of("inner.jar", zip(content));
    }
    assertThat(load(archive("deep.jar", content)).targets()).hasToString("[p/A]");
    Path deeper = archive("deeper.jar", Map.of("inner.jar", zip(content)));
    assertThatThrownBy(() -> load(deeper))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("nested deeper than the limit of 3");
  }

  @Test
  void aMethodThatCannotBeLoweredCostsOnlyItself() throws IOException {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(V1_5, 0, "T", null, Types.OBJECT, null);
    for (String name : List.of("before", "broken", "after")) {
      MethodVisitor code = writer.visitMethod(ACC_STATIC, name, "()V", null, null);
      code.visitInsn(name.equals("broken") ? POP : NOP);
      code.visitInsn(RETURN);
    }
    Program program = load(folder(root, Map.of("T.class", writer.toByteArray())));
    assertThatThrownBy(() -> Fixture.body(program, "broken"))
        .isInstanceOf(LoweringException.class)
        .hasMessageContaining("T.broken")
        .hasMessageEndingWith("the operand stack underflows");
    assertThat(Fixture.body(program, "before").instructionCount()).isOne();
    assertThat(Fixture.body(program, "after")).isNotSameAs(Fixture.body(program, "after"));
  }
}
