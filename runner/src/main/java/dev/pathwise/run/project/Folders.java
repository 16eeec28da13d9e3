package dev.pathwise.run.project;

import com.google.common.collect.ImmutableList;
import dev.pathwise.finding.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Moves up and down the file tree. */
public final class Folders {
  private Folders() {}

  /** The path without symbolic links; throws {@link InputException} if nothing is there. */
  public static Path existing(Path path) {
    try {
      return path.toRealPath();
    } catch (AccessDeniedException e) {
      throw new InputException("cannot read " + path + ": permission denied", e);
    } catch (IOException e) {
      throw new InputException(path + " does not exist", e);
    }
  }

  /** The top folder of the Git working tree that holds an absolute path, if there is one. */
  public static Optional<Path> repositoryRoot(Path path) {
    return upToRepositoryRoot(path).stream().filter(Folders::hasGit).findFirst();
  }

  /** A path and the folders above it, as far as the top of its Git working tree. */
  static List<Path> upToRepositoryRoot(Path path) {
    List<Path> folders = new ArrayList<>();
    for (Path at = path; at != null; at = hasGit(at) ? null : at.getParent()) {
      folders.add(at);
    }
    return folders;
  }

  /** The folders in a folder, sorted; none if it is missing. */
  static List<Path> subfolders(Path folder) {
    return entries(folder, "*").stream().filter(Files::isDirectory).toList();
  }

  /** The entries of a folder whose names match a glob, sorted; none if it is missing. */
  static List<Path> entries(Path folder, String glob) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
      return ImmutableList.sortedCopyOf(entries);
    } catch (IOException e) {
      throw new InputException("cannot read the folder " + folder, e);
    }
  }

  /** Whether a folder belongs to a tool, so that it holds none of the user's code. */
  static boolean isToolFolder(Path folder) {
    String name = name(folder);
    return name.startsWith(".") || name.equals("node_modules");
  }

  static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  /** In a linked working tree or a submodule, .git is a file. */
  private static boolean hasGit(Path folder) {
    return Files.exists(folder.resolve(".git"));
  }
}
