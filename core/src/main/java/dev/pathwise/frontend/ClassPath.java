package dev.pathwise.frontend;

import static java.util.Objects.requireNonNull;

import dev.pathwise.finding.Problem;
import dev.pathwise.frontend.Layout.ClassEntry;
import dev.pathwise.frontend.classfile.ClassFileException;
import dev.pathwise.frontend.classfile.ClassParser;
import dev.pathwise.frontend.lowering.ClassLowering;
import dev.pathwise.frontend.lowering.ClassLowering.ClassCode;
import dev.pathwise.ir.Body;
import dev.pathwise.ir.Types;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.ClassSource;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Role;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/** One program's view of the class files: its targets, then the JDK, then its dependencies. */
final class ClassPath implements ClassSource {
  /** What all the programs of one scan share. */
  record Shared(
      ClassParser parser,
      ClassLowering lowering,
      JdkClasses jdk,
      Map<String, ClassEntry> dependencies) {}

  private final Shared shared;
  private final Map<String, ClassEntry> otherTargets;
  private final Problems problems;
  private final ConcurrentMap<String, ClassCode> code = new ConcurrentHashMap<>();

  /** {@code otherTargets} are scanned in another program, and are dependencies of this one. */
  ClassPath(Shared shared, Map<String, ClassEntry> otherTargets, Problems problems) {
    this.shared = shared;
    this.otherTargets = otherTargets;
    this.problems = problems;
  }

  void addCode(String name, ClassCode classCode) {
    code.putIfAbsent(name, classCode);
  }

  @Override
  public @Nullable ClassInfo load(String name) {
    ClassEntry file = otherTargets.get(name);
    if (file != null) {
      return loadDependency(name, file);
    }
    byte[] jdkClass = shared.jdk().read(name);
    if (jdkClass != null) {
      try {
        return shared.parser().parse(jdkClass, JdkClasses.ORIGIN, Role.JDK);
      } catch (ClassFileException e) {
        problems.unreadable(Role.JDK, name + " in the running JDK", e);
        return null;
      }
    }
    file = shared.dependencies().get(name);
    return file == null ? null : loadDependency(name, file);
  }

  @Override
  public boolean contains(String name) {
    return otherTargets.containsKey(name)
        || shared.dependencies().containsKey(name)
        || shared.jdk().read(name) != null;
  }

  @Override
  public Body lower(MethodInfo method) {
    return requireNonNull(code.get(method.owner().name())).body(method);
  }

  @Override
  public List<Problem> problems() {
    return problems.list();
  }

  private @Nullable ClassInfo loadDependency(String name, ClassEntry file) {
    try {
      byte[] bytes = file.container().readClass(file.entry());
      ClassInfo info = shared.parser().parse(bytes, file.container().origin(), Role.DEPENDENCY);
      if (!info.name().equals(name)) {
        throw new IOException("it holds the class " + Types.binaryName(info.name()));
      }
      addCode(name, shared.lowering().codeOf(bytes));
      return info;
    } catch (IOException | ClassFileException | RuntimeException e) {
      problems.unreadable(Role.DEPENDENCY, file, e);
      return null;
    }
  }
}
