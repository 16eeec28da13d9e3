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

  /** Reads through a stream without keeping it, and throws if it holds more than the limit. */
  static void checkSize(InputStream in, int megabytes, String what) throws IOException {
    ByteStreams.limit(in, megabytes << 20).transferTo(OutputStream.nullOutputStream());
    if (in.read() >= 0) {
      throw new IOException("it is larger than the limit of " + megabytes + " MB for " + what);
    }
  }
}
