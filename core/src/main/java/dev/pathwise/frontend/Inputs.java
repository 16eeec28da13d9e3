package dev.pathwise.frontend;

import dev.pathwise.finding.Problem;
import dev.pathwise.frontend.Layout.ClassEntry;
import dev.pathwise.program.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The class files under one path that the user named, nested archives included. */
final class Inputs {
  final List<ClassEntry> targets = new ArrayList<>();
  final List<ClassEntry> dependencies = new ArrayList<>();

  private final Collection<Container> opened;
  private final Problems problems;
  private boolean failed;

  private Inputs(Collection<Container> opened, Problems problems) {
    this.opened = opened;
    this.problems = problems;
  }

  /** Lists a path, adding what must be closed later to {@code opened}. */
  static Inputs list(Path path, Role role, Collection<Container> opened, Problems problems) {
    Inputs inputs = new Inputs(opened, problems);
    try {
      inputs.add(Container.open(path), role);
    } catch (IOException e) {
      inputs.fail(role, path.toString(), e);
    }
    if (role == Role.TARGET && inputs.targets.isEmpty() && !inputs.failed) {
      problems.add(new Problem(Problem.Level.WARNING, "", "no class files in " + path));
    }
    return inputs;
  }

  private void add(Container container, Role role) {
    opened.add(container);
    container
        .unlisted()
        .forEach((entry, cause) -> fail(role, entry + " in " + container.origin(), cause));
    Layout layout = Layout.of(container);
    (role == Role.TARGET ? targets : dependencies).addAll(layout.classes());
    dependencies.addAll(layout.launcher());
    if (role != Role.TARGET && !layout.classes().isEmpty()) {
      // As on the JVM's class path, the archives inside a library are not searched.
      return;
    }
    Role nestedRole = layout.classes().isEmpty() ? role : Role.DEPENDENCY;
    for (String entry : layout.archives()) {
      try {
        add(container.openNested(entry), nestedRole);
      } catch (IOException | RuntimeException e) {
        // The zip file system meets a damaged directory with unchecked exceptions too.
        fail(nestedRole, entry + " in " + container.origin(), e);
      }
    }
  }

  private void fail(Role role, String what, Exception cause) {
    failed = true;
    problems.unreadable(role, what, cause);
  }
}
