package dev.pathwise.cache;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file of the cache, open for reading: blobs, then an index, then a trailer that locates the
 * index. A file never changes once it has its name, and bytes are used only if their hash is right.
 * Safe for all threads.
 */
final class Pack implements Closeable {
  static final int TRAILER_BYTES = Long.BYTES + Integer.BYTES + Long.BYTES;

  private final FileChannel file;

  Pack(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      throw new IOException("there is no file " + path);
    }
    this.file = FileChannel.open(path);
  }

  static byte[] trailer(Blob index) {
    return ByteBuffer.allocate(TRAILER_BYTES)
        .putLong(index.offset())
        .putInt(index.length())
        .putLong(index.hash())
        .array();
  }

  byte[] index() throws IOException {
    long end = file.size() - TRAILER_BYTES;
    ByteBuffer trailer = ByteBuffer.wrap(read(end, TRAILER_BYTES));
    Blob index = new Blob(trailer.getLong(), trailer.getInt(), trailer.getLong());
    if (index.offset() + index.length() != end) {
      throw new IOException("the trailer is damaged");
    }
    return read(index);
  }

  byte[] read(Blob blob) throws IOException {
    byte[] bytes = read(blob.offset(), blob.length());
    if (Codec.hash(bytes) != blob.hash()) {
      throw new IOException("the bytes at " + blob.offset() + " are damaged");
    }
    return bytes;
  }

  private byte[] read(long offset, int length) throws IOException {
    if (offset < 0 || length < 0 || offset > file.size() - length) {
      throw new EOFException();
    }
    ByteBuffer buffer = ByteBuffer.allocate(length);
    while (buffer.hasRemaining()) {
      if (file.read(buffer, offset + buffer.position()) < 0) {
        throw new EOFException();
      }
    }
    return buffer.array();
  }

  @Override
  @SuppressWarnings("EmptyCatch")
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      // It was only read.
    }
  }
}
