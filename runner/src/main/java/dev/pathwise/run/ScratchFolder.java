package dev.pathwise.run;

import dev.pathwise.finding.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A temporary folder, made on first use and deleted on closing or when the JVM is interrupted. */
final class ScratchFolder implements AutoCloseable {
  private @Nullable Path folder;
  private @Nullable Thread cleaner;

  /** A folder inside it, made if need be. */
  Path subfolder(String name) {
    try {
      if (folder == null) {
        File made = Files.createTempDirectory("pathwise").toRealPath().toFile();
        folder = made.toPath();
        cleaner = new Thread(() -> FileUtils.deleteQuietly(made));
        Runtime.getRuntime().addShutdownHook(cleaner);
      }
      return Files.createDirectories(folder.resolve(name));
    } catch (IOException e) {
      throw new InputException(
          "cannot make a folder for compiled sources in " + System.getProperty("java.io.tmpdir"),
          e);
    }
  }

  @Override
  public void close() {
    if (folder != null && cleaner != null) {
      FileUtils.deleteQuietly(folder.toFile());
      Runtime.getRuntime().removeShutdownHook(cleaner);
    }
  }
}
