package dev.pathwise.frontend;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * The limits on input. Sizes are counted while unpacking, because an archive can lie about them.
 */
final class Limits {
  static final int MAX_CLASS_MEGABYTES = 16;
  static final int MAX_NESTED_ARCHIVE_MEGABYTES = 256;

  /** How many archives may lie around another: a jar in a war in an ear has two. */
  static final int MAX_NESTING = 3;

  private Limits() {}

  static byte[] readClass(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(MAX_CLASS_MEGABYTES << 20);
    if (in.read() >= 0) {
      throw tooLarge(MAX_CLASS_MEGABYTES, "a class file");
    }
    return bytes;
  }

  /** Reads through a nested archive without keeping it. */
  static void checkNestedArchive(InputStream in) throws IOException {
    ByteStreams.limit(in, MAX_NESTED_ARCHIVE_MEGABYTES << 20)
        .transferTo(OutputStream.nullOutputStream());
    if (in.read() >= 0) {
      throw tooLarge(MAX_NESTED_ARCHIVE_MEGABYTES, "a nested archive");
    }
  }

  private static IOException tooLarge(int megabytes, String what) {
    return new IOException("it is larger than the limit of " + megabytes + " MB for " + what);
  }
}
