package dev.pathwise.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pathwise.frontend.ProgramLoader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * The names and content of the class files and archives under some paths, as one hash. Sizes and
 * times never stand in for content; they only show a change during the scan.
 */
final class FileDigest {
  private final List<Path> roots;
  private final long stamp;
  private final long hash;
  private final byte[] buffer = new byte[1 << 16];

  /** Throws {@link IOException} if something is there that cannot be read. */
  FileDigest(List<Path> roots) throws IOException {
    this.roots = roots;
    long content = 0;
    long times = 0;
    for (Path root : roots) {
      content = Codec.mix(content, Files.isDirectory(root) ? 1 : 0);
      int rootLength = root.toString().length();
      for (Path file : ProgramLoader.filesOf(root)) {
        times = stamp(times, file);
        content = Codec.mix(content, checksum(file.toString().substring(rootLength), file));
      }
    }
    this.hash = content;
    this.stamp = times;
  }

  /** The same wherever the roots lie. */
  long hash() {
    return hash;
  }

  /** Whether no file has been added, removed or written since it was hashed. */
  boolean isCurrent() {
    try {
      long times = 0;
      for (Path root : roots) {
        for (Path file : ProgramLoader.filesOf(root)) {
          times = stamp(times, file);
        }
      }
      return times == stamp;
    } catch (IOException e) {
      return false;
    }
  }

  private static long stamp(long earlier, Path file) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw new IOException(file + " is not a regular file");
    }
    long time = attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
    return Codec.mix(Codec.mix(Codec.mix(earlier, file.hashCode()), attributes.size()), time);
  }

  /** Two checksums with different polynomials, both of which the processor computes. */
  private long checksum(String name, Path file) throws IOException {
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    try (InputStream in = Files.newInputStream(file)) {
      for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
        high.update(buffer, 0, length);
        low.update(buffer, 0, length);
      }
    }
    long named = Codec.hash(name.getBytes(UTF_8));
    return Codec.mix(named, high.getValue() << Integer.SIZE | low.getValue());
  }
}
