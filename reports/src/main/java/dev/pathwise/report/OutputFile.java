package dev.pathwise.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pathwise.finding.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Writes reports and baselines so that a file is always either the old one or the new one. */
public final class OutputFile {
  private OutputFile() {}

  /** Throws {@link InputException} if {@link #write} would fail. Leaves nothing behind. */
  public static void checkWritable(Path file) {
    try {
      if (Files.isDirectory(file)) {
        throw refusal(file, "it is a folder", null);
      }
      if (Files.exists(file) && !Files.isWritable(file)) {
        throw refusal(file, "it is read-only", null);
      }
      if (isDevice(file)) {
        return;
      }
      Path folder = folderOf(target(file));
      while (!Files.exists(folder) && folder.getParent() != null) {
        folder = folderOf(folder);
      }
      if (!Files.isDirectory(folder)) {
        throw refusal(file, folder + " is not a folder", null);
      }
      // Permission bits do not tell of read-only mounts or access control lists; trying does.
      Files.delete(Files.createFile(draftIn(folder)));
    } catch (IOException e) {
      throw refusal(file, reason(e), e);
    }
  }

  /** Replaces the file, making its folders; throws {@link InputException} if that fails. */
  public static void write(Path file, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    try {
      if (isDevice(file)) {
        Files.write(file, bytes, StandardOpenOption.APPEND);
      } else {
        replace(target(file), bytes);
      }
    } catch (IOException e) {
      throw refusal(file, reason(e), e);
    }
  }

  private static void replace(Path target, byte[] bytes) throws IOException {
    Path folder = folderOf(target);
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path draft = draftIn(folder);
    try {
      Files.write(draft, bytes, StandardOpenOption.CREATE_NEW);
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** A pipe or device, such as standard output, is written to and never replaced. */
  private static boolean isDevice(Path file) {
    return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
  }

  /** A symbolic link stays, and the file that it names is replaced. */
  private static Path target(Path file) throws IOException {
    return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNullElse(file.getParent(), file);
  }

  private static Path draftIn(Path folder) {
    return folder.resolve(".pathwise-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
  }

  /** Why a file operation failed, without the file name that the exception repeats. */
  public static String reason(IOException e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    return e instanceof FileSystemException failure
        ? Objects.requireNonNullElse(failure.getReason(), "no file can be made there")
        : String.valueOf(e.getMessage());
  }

  private static InputException refusal(Path file, String reason, @Nullable IOException cause) {
    String message = "cannot write " + file + ": " + reason;
    return cause == null ? new InputException(message) : new InputException(message, cause);
  }
}
