package dev.pathwise.frontend;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A folder, a single class file, or the contents of a nested archive. */
final class FileTree extends Container {
  private final Map<String, Path> files = new TreeMap<>();
  private final Map<String, IOException> unlisted = new TreeMap<>();
  private final @Nullable FileSystem owned;

  private FileTree(String origin, int nesting, @Nullable FileSystem owned) {
    super(origin, nesting);
    this.owned = owned;
  }

  static FileTree ofFolder(Path folder) throws IOException {
    FileTree tree = new FileTree(folder.toString(), 0, null);
    tree.walk(folder);
    return tree;
  }

  static FileTree ofFile(Path file) {
    FileTree tree = new FileTree(Objects.toString(file.getParent(), "."), 0, null);
    tree.files.put(file.getFileName().toString(), file);
    return tree;
  }

  static FileTree ofArchive(FileSystem archive, String origin, int nesting) throws IOException {
    FileTree tree = new FileTree(origin, nesting, archive);
    tree.walk(archive.getPath("/"));
    return tree;
  }

  @Override
  Collection<String> entries() {
    return files.keySet();
  }

  @Override
  Map<String, IOException> unlisted() {
    return unlisted;
  }

  @Override
  InputStream stream(String entry) throws IOException {
    return Files.newInputStream(pathOf(entry));
  }

  @Override
  Path pathOf(String entry) {
    return requireNonNull(files.get(entry));
  }

  @Override
  public void close() throws IOException {
    if (owned != null) {
      owned.close();
    }
  }

  private void walk(Path root) throws IOException {
    Set<Object> visited = new HashSet<>();
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            // Links can lead to one folder by very many routes without ever forming a loop.
            Object key = attributes.fileKey();
            return key == null || visited.add(key)
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String entry = entryOf(file);
            if (!attributes.isOther() && Layout.isEntry(entry)) {
              files.put(entry, file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
            if (file.equals(root)) {
              throw cause;
            }
            if (!(cause instanceof FileSystemLoopException)) {
              unlisted.put(entryOf(file), cause);
            }
            return FileVisitResult.CONTINUE;
          }

          private String entryOf(Path file) {
            return root.relativize(file)
                .toString()
                .replace(root.getFileSystem().getSeparator(), "/");
          }
        });
  }
}
