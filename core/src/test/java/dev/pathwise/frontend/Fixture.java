package dev.pathwise.frontend;

import static dev.pathwise.ir.Casting.isa;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.V1_5;

import dev.pathwise.ir.Body;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Types;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;

/** Real class files and archives for tests. A source is one file, {@code T.java}. */
public final class Fixture {
  private Fixture() {}

  /** Compiles with debug information into a new folder under {@code root}. */
  public static Path javac(Path root, String source, String... options) throws IOException {
    Path classes = Files.createTempDirectory(root, "classes");
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(
        List.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString(), write(root, source)));
    if (!arguments.contains("-g:none")) {
      arguments.add("-g");
    }
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler().run(null, log, log, arguments.toArray(String[]::new));
    assertThat(status).as(log.toString(UTF_8)).isZero();
    return classes;
  }

  public static Path ecj(Path root, String source) throws IOException {
    Path classes = Files.createTempDirectory(root, "classes");
    String[] arguments = {"-17", "-g", "-proc:none", "-d", classes.toString(), write(root, source)};
    StringWriter log = new StringWriter();
    boolean compiled =
        BatchCompiler.compile(arguments, new PrintWriter(log), new PrintWriter(log), null);
    assertThat(compiled).as(log.toString()).isTrue();
    return classes;
  }

  /** Loads folders, which hold nothing open. */
  public static Program load(Path targets, Path... classPath) {
    try (Loaded loaded = ProgramLoader.load(List.of(targets), List.of(classPath), 2)) {
      return loaded.program();
    }
  }

  public static Program program(Path root, String source, String... options) throws IOException {
    return load(javac(root, source, options));
  }

  public static MethodInfo method(Program program, String owner, String name) {
    return program.find(owner).methods().stream()
        .filter(method -> method.ref().name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** The body of a method of class {@code T}, checked against the rules of the IR. */
  public static Body body(Program program, String name) {
    return BodyRules.check(program.body(method(program, "T", name)));
  }

  public static <T extends Instruction> List<T> all(Body body, Class<T> type) {
    return body.blocks().stream()
        .flatMap(block -> block.instructions().stream())
        .filter(instruction -> isa(instruction, type))
        .map(type::cast)
        .toList();
  }

  /** A class with one method, {@code static int f(int, int)}, in a version that needs no frames. */
  public static byte[] assemble(String name, String superName, Consumer<MethodVisitor> code) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(V1_5, ACC_PUBLIC, name, null, superName, null);
    MethodVisitor method = writer.visitMethod(ACC_PUBLIC | ACC_STATIC, "f", "(II)I", null, null);
    code.accept(method);
    method.visitMaxs(64, 16);
    return writer.toByteArray();
  }

  /** A class whose method {@code f} returns a number. */
  public static byte[] returning(String name, int number) {
    return assemble(
        name,
        Types.OBJECT,
        code -> {
          code.visitLdcInsn(number);
          code.visitInsn(IRETURN);
        });
  }

  public static Path folder(Path root, Map<String, byte[]> files) throws IOException {
    Path folder = Files.createTempDirectory(root, "folder");
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.write(path, file.getValue());
    }
    return folder;
  }

  public static byte[] zip(Map<String, byte[]> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTime(0);
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  private static String write(Path root, String source) throws IOException {
    return Files.writeString(Files.createTempDirectory(root, "src").resolve("T.java"), source)
        .toString();
  }
}
