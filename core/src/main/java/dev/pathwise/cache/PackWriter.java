package dev.pathwise.cache;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a {@link Pack} under a name of its own, and gives it its real name in one step. A failure
 * is kept for {@link #finish}, so that the analysis goes on. Safe for all threads.
 */
final class PackWriter implements Closeable {
  private static final int BUFFER_BYTES = 1 << 16;

  private final Path draft;
  private final Map<Long, Blob> written = new HashMap<>();
  private @Nullable OutputStream out;
  private @Nullable IOException failure;
  private long size;

  PackWriter(Path draft) {
    this.draft = draft;
  }

  /** Adds bytes with that hash, unless they are there already. */
  synchronized Blob add(byte[] bytes, long hash) {
    Blob blob = written.get(hash);
    if (blob == null) {
      blob = new Blob(size, bytes.length, hash);
      written.put(hash, blob);
      append(bytes);
    }
    return blob;
  }

  synchronized void finish(byte[] index, Path name) throws IOException {
    Blob located = new Blob(size, index.length, Codec.hash(index));
    append(index);
    append(Pack.trailer(located));
    if (failure != null) {
      throw failure;
    }
    requireNonNull(out).close();
    Files.move(draft, name, ATOMIC_MOVE);
    out = null;
  }

  private void append(byte[] bytes) {
    size += bytes.length;
    if (failure != null) {
      return;
    }
    try {
      if (out == null) {
        Path folder = requireNonNull(draft.toAbsolutePath().getParent());
        // Java 17 would not take a link to a folder as one.
        if (!Files.isDirectory(folder)) {
          Files.createDirectories(folder);
        }
        out = new BufferedOutputStream(Files.newOutputStream(draft, CREATE_NEW), BUFFER_BYTES);
      }
      out.write(bytes);
    } catch (IOException e) {
      failure = e;
    }
  }

  /** Throws away what was not finished. */
  @Override
  @SuppressWarnings("EmptyCatch")
  public synchronized void close() {
    if (out != null) {
      try {
        out.close();
      } catch (IOException e) {
        // Its content is not wanted.
      }
      CacheFolder.discard(draft);
    }
  }
}
