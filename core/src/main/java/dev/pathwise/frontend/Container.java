package dev.pathwise.frontend;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Collection;
import java.util.Map;
import java.util.zip.ZipException;

/** A folder or an archive. Its entries are its class files and archives, named with slashes. */
abstract sealed class Container implements Closeable permits Archive, FileTree {
  private static final int ORDINARY_CLASS_SIZE = 1 << 20;

  private final String origin;
  private final int nesting;

  Container(String origin, int nesting) {
    this.origin = origin;
    this.nesting = nesting;
  }

  /** Opens a folder, a class file or an archive on disk. */
  static Container open(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      return FileTree.ofFolder(path);
    }
    if (!Files.isRegularFile(path)) {
      throw new IOException(
          Files.exists(path) ? "it is neither a file nor a folder" : "no such file or folder");
    }
    return Layout.isClass(path.getFileName().toString())
        ? FileTree.ofFile(path)
        : new Archive(path);
  }

  /** The path that messages show. */
  final String origin() {
    return origin;
  }

  /** The entries, sorted. */
  abstract Collection<String> entries();

  /** The folders that could not be listed. */
  Map<String, IOException> unlisted() {
    return Map.of();
  }

  abstract InputStream stream(String entry) throws IOException;

  abstract Path pathOf(String entry) throws IOException;

  final byte[] readClass(String entry) throws IOException {
    try (InputStream in = stream(entry)) {
      byte[] bytes = in.readNBytes(ORDINARY_CLASS_SIZE);
      if (bytes.length < ORDINARY_CLASS_SIZE) {
        return bytes;
      }
    }
    // Measure first, so that a refusal needs no memory.
    try (InputStream in = stream(entry)) {
      Limits.checkSize(in, Limits.MAX_CLASS_MEGABYTES, "a class file");
    }
    try (InputStream in = stream(entry)) {
      return in.readAllBytes();
    }
  }

  /** Opens an entry that is an archive. One inside another is held in memory. */
  final Container openNested(String entry) throws IOException {
    Path path = pathOf(entry);
    if (path.getFileSystem().equals(FileSystems.getDefault())) {
      return new Archive(path);
    }
    if (nesting == Limits.MAX_NESTING) {
      throw new IOException(
          "it is nested deeper than the limit of " + Limits.MAX_NESTING + " archives");
    }
    try (InputStream in = Files.newInputStream(path)) {
      Limits.checkSize(in, Limits.MAX_NESTED_ARCHIVE_MEGABYTES, "a nested archive");
    }
    return FileTree.ofArchive(zipFileSystem(path), origin + "!/" + entry, nesting + 1);
  }

  static FileSystem zipFileSystem(Path archive) throws IOException {
    try {
      return FileSystems.newFileSystem(archive);
    } catch (ProviderNotFoundException e) {
      throw (ZipException) new ZipException("no zip directory found").initCause(e);
    }
  }
}
