package dev.pathwise.frontend;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Enumeration;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A jar, war, zip or jmod file on disk. */
final class Archive extends Container {
  private final Path path;
  private final ZipFile zip;
  private final Set<String> entries = new TreeSet<>();

  /** The same file again, opened only for nested archives, which ZipFile cannot reach. */
  private @Nullable FileSystem fileSystem;

  Archive(Path path) throws IOException {
    super(path.toString(), 0);
    this.path = path;
    this.zip = new ZipFile(path.toFile());
    try {
      for (Enumeration<? extends ZipEntry> all = zip.entries(); all.hasMoreElements(); ) {
        String name = all.nextElement().getName();
        if (Layout.isEntry(name)) {
          entries.add(name);
        }
      }
    } catch (IllegalArgumentException e) {
      zip.close();
      throw new IOException("the name or comment of an entry is not UTF-8", e);
    }
  }

  @Override
  Collection<String> entries() {
    return entries;
  }

  @Override
  InputStream stream(String entry) throws IOException {
    return zip.getInputStream(zip.getEntry(entry));
  }

  @Override
  synchronized Path pathOf(String entry) throws IOException {
    if (fileSystem == null) {
      fileSystem = zipFileSystem(path);
    }
    return fileSystem.getPath(entry);
  }

  @Override
  public synchronized void close() throws IOException {
    try (zip) {
      if (fileSystem != null) {
        fileSystem.close();
      }
    }
  }
}
