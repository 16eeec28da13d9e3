package dev.pathwise.frontend;

import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Problem.Level;
import dev.pathwise.frontend.Layout.ClassEntry;
import dev.pathwise.ir.Types;
import dev.pathwise.program.Role;
import java.io.EOFException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipException;

/** The inputs that could not be read. Safe for any number of threads. */
final class Problems {
  private final Set<Problem> problems = ConcurrentHashMap.newKeySet();

  List<Problem> list() {
    return List.copyOf(problems);
  }

  void add(Problem problem) {
    problems.add(problem);
  }

  /** Notes a folder or an archive. */
  void unreadable(Role role, String what, Exception cause) {
    add(problem(role, "", what, cause));
  }

  void unreadable(Role role, ClassEntry file, Exception cause) {
    add(
        problem(
            role,
            Types.binaryName(file.name()),
            file.entry() + " in " + file.container().origin(),
            cause));
  }

  private static Problem problem(Role role, String className, String what, Exception cause) {
    return role == Role.TARGET
        ? new Problem(Level.ERROR, className, "cannot read " + what + ": " + reason(cause))
        : new Problem(
            Level.WARNING, className, "cannot read the dependency " + what + ": " + reason(cause));
  }

  private static String reason(Exception cause) {
    if (cause instanceof ZipException
        || cause instanceof EOFException
        || cause instanceof RuntimeException) {
      return "the archive is damaged or is not an archive (" + cause.getMessage() + ")";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    return cause instanceof NoSuchFileException
        ? "no such file or folder"
        : String.valueOf(cause.getMessage());
  }
}
