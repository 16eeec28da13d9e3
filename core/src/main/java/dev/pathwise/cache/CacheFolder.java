package dev.pathwise.cache;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Names the cache's files and bounds their number and size. It leaves all other files alone. */
final class CacheFolder {
  static final int MAX_FILES = 300;
  static final long MAX_BYTES = 256L << 20;
  private static final long MAX_IDLE_MILLIS = TimeUnit.DAYS.toMillis(30);

  /** A draft that nobody has written to for so long is that of a killed run. */
  private static final long MAX_DRAFT_IDLE_MILLIS = TimeUnit.HOURS.toMillis(1);

  private static final String PREFIX = "pathwise-";

  /** What a file holds. */
  enum Content {
    /** The outcome of a whole scan. */
    SCAN(".scan"),
    /** The results of a program's methods. */
    BASE(".base"),
    /** The results that differ from the base's. */
    EDITS(".edits"),
    DRAFT(".draft");

    private final String suffix;

    Content(String suffix) {
      this.suffix = suffix;
    }
  }

  private record Found(File file, Content content, long modified) implements Comparable<Found> {
    /** The newest first. */
    @Override
    public int compareTo(Found other) {
      return Long.compare(other.modified, modified);
    }
  }

  private final Path folder;
  private final String setupPrefix;
  private final Set<String> inUse = new HashSet<>();

  /** The folder as the scans with one hash of code, rules and models see it. */
  CacheFolder(Path folder, long setup) {
    this.folder = folder;
    this.setupPrefix = PREFIX + Long.toHexString(setup) + '-';
  }

  /** The path of a file that this scan reads or writes, which counts as a use of it. */
  Path use(long slot, Content content) {
    Path file = folder.resolve(setupPrefix + Long.toHexString(slot) + content.suffix);
    inUse.add(file.toFile().getName());
    boolean unused = file.toFile().setLastModified(System.currentTimeMillis());
    return file;
  }

  PackWriter draft() {
    return new PackWriter(use(ThreadLocalRandom.current().nextLong(), Content.DRAFT));
  }

  /** The last used file of that content in any slot; null if there is none. */
  @Nullable Path newest(Content content) {
    for (Found found : list()) {
      if (found.content() == content && found.file().getName().startsWith(setupPrefix)) {
        return found.file().toPath();
      }
    }
    return null;
  }

  /** The edits that go with a base. */
  static Path editsOf(Path base) {
    return base.resolveSibling(
        base.toFile().getName().replace(Content.BASE.suffix, Content.EDITS.suffix));
  }

  /** Deletes the files that were used longest ago until the rest are within bounds. */
  void sweep() {
    long now = System.currentTimeMillis();
    long bytes = 0;
    int files = 0;
    for (Found found : list()) {
      bytes += found.file().length();
      files++;
      long maxIdle = found.content() == Content.DRAFT ? MAX_DRAFT_IDLE_MILLIS : MAX_IDLE_MILLIS;
      if (!inUse.contains(found.file().getName())
          && (files > MAX_FILES || bytes > MAX_BYTES || now - found.modified() > maxIdle)) {
        discard(found.file().toPath());
      }
    }
  }

  /** Deletes a file if it can: one that stays takes room, and does no other harm. */
  static void discard(Path file) {
    boolean unused = file.toFile().delete();
  }

  private List<Found> list() {
    List<Found> all = new ArrayList<>();
    File[] files = folder.toFile().listFiles();
    for (File file : files == null ? new File[0] : files) {
      for (Content content : Content.values()) {
        if (file.getName().startsWith(PREFIX) && file.getName().endsWith(content.suffix)) {
          all.add(new Found(file, content, file.lastModified()));
        }
      }
    }
    Collections.sort(all);
    return all;
  }
}
