package dev.pathwise.run.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A Maven or Gradle build.
 *
 * @param folder that of the top module
 * @param units the code of every module, in the order of the build files
 */
public record Project(BuildTool tool, Path folder, List<CodeUnit> units) {
  public Project {
    units = List.copyOf(units);
  }

  /** Whether a folder has a Maven or Gradle build file. */
  public static boolean startsAt(Path folder) {
    return MavenLayout.hasPom(folder) || GradleLayout.hasScript(folder);
  }

  /** The whole build that the nearest build file at or above a real path belongs to, if any. */
  public static Optional<Project> around(Path path) {
    for (Path folder : Folders.upToRepositoryRoot(path)) {
      boolean gradle = GradleLayout.hasScript(folder);
      if (MavenLayout.hasPom(folder) && !(gradle && GradleLayout.builtLast(folder))) {
        return Optional.of(MavenLayout.around(folder));
      }
      if (gradle) {
        return Optional.of(GradleLayout.around(folder));
      }
    }
    return Optional.empty();
  }
}
