package dev.pathwise.report.filter;

import com.google.common.collect.ImmutableList;
import dev.pathwise.report.Identity;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Answers which classes and methods the scanned folders and archives still have. */
final class ClassFiles {
  private static final int MAX_CLASS_BYTES = 64 << 20;
  private static final ImmutableList<String> ARCHIVE_FOLDERS =
      ImmutableList.of("", "BOOT-INF/classes/", "WEB-INF/classes/");

  private final Map<String, Optional<Set<String>>> methods = new HashMap<>();

  boolean has(Path origin, String className) {
    return methodsOf(origin, className).isPresent();
  }

  /** Whether the class is there and certainly has no method or lambda written under this name. */
  boolean lacksMethod(Path origin, String className, String method) {
    return methodsOf(origin, className).filter(names -> !names.contains(method)).isPresent();
  }

  private Optional<Set<String>> methodsOf(Path origin, String className) {
    return methods.computeIfAbsent(origin + "\0" + className, key -> load(origin, className));
  }

  /** The analysis has already named each class that cannot be read; here it counts as absent. */
  private static Optional<Set<String>> load(Path origin, String className) {
    String name = className.replace('.', '/') + ".class";
    try {
      if (Files.isDirectory(origin) || origin.toString().endsWith(".class")) {
        Path file = Files.isDirectory(origin) ? fileIn(origin, name) : origin;
        if (!file.startsWith(origin) || !Files.isRegularFile(file)) {
          return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
          return read(in, className);
        }
      }
      try (ZipFile archive = new ZipFile(origin.toFile())) {
        for (String folder : ARCHIVE_FOLDERS) {
          ZipEntry entry = archive.getEntry(folder + name);
          if (entry != null) {
            return read(archive.getInputStream(entry), className);
          }
        }
      }
      return Optional.empty();
    } catch (IOException | RuntimeException e) {
      return Optional.empty();
    }
  }

  /** The folder may be that of a package, which the class's name then repeats. */
  private static Path fileIn(Path folder, String name) {
    for (Path root = folder; root != null; root = root.getParent()) {
      Path file = root.resolve(name);
      if (file.startsWith(folder) && Files.isRegularFile(file)) {
        return file;
      }
    }
    return folder.resolve(name);
  }

  private static Optional<Set<String>> read(InputStream in, String className) throws IOException {
    ClassReader reader = new ClassReader(in.readNBytes(MAX_CLASS_BYTES));
    if (!reader.getClassName().replace('/', '.').equals(className)) {
      return Optional.empty();
    }
    Set<String> names = new HashSet<>();
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public @Nullable MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            names.add(Identity.writtenMethod(name));
            return null;
          }
        },
        ClassReader.SKIP_CODE);
    return Optional.of(names);
  }
}
