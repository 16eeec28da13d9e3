package dev.pathwise.frontend;

import com.google.common.collect.Lists;
import dev.pathwise.program.Program;
import java.io.IOException;
import java.util.Collection;
import java.util.List;

/** The programs of one scan, and the archives that stay open for them. */
public final class Loaded implements AutoCloseable {
  private final List<Program> programs;
  private final Collection<Container> opened;

  Loaded(List<Program> programs, Collection<Container> opened) {
    this.programs = List.copyOf(programs);
    this.opened = opened;
  }

  /** The targets, with the first class of each name. */
  public Program program() {
    return programs.get(0);
  }

  /**
   * The classes that differ from an earlier target of the same name. Each program has those of one
   * folder or archive as its targets, and everything else as dependencies.
   */
  public List<Program> shadowed() {
    return programs.subList(1, programs.size());
  }

  @Override
  public void close() {
    closeAll(opened);
  }

  @SuppressWarnings("EmptyCatch")
  static void closeAll(Collection<Container> containers) {
    // A nested archive needs the one around it until it is closed itself.
    for (Container container : Lists.reverse(List.copyOf(containers))) {
      try {
        container.close();
      } catch (IOException e) {
        // Nothing was written, so nothing is lost.
      }
    }
  }
}
