package dev.pathwise.report.format;

import com.google.common.base.CharMatcher;
import dev.pathwise.report.source.SavedText;
import org.jspecify.annotations.Nullable;

/** The hashes by which GitHub follows the lines of one file from commit to commit. */
final class LineHashes {
  private static final int WINDOW = 100;
  private static final int BASE = 37;
  private static final char END_OF_FILE = 65535;

  private final long[] hashes;

  LineHashes(String text) {
    String units = CharMatcher.anyOf(" \t").removeFrom(SavedText.withLineFeeds(text)) + END_OF_FILE;
    hashes = new long[CharMatcher.is('\n').countIn(units) + 1];
    int start = 0;
    for (int line = 0; line < hashes.length; line++) {
      long hash = 0;
      for (int i = start; i < start + WINDOW; i++) {
        hash = hash * BASE + (i < units.length() ? units.charAt(i) : 0);
      }
      hashes[line] = hash;
      start = units.indexOf('\n', start) + 1;
    }
  }

  /** The {@code primaryLocationLineHash} of a line, counted from 1; null if there is no such. */
  @Nullable String of(int line) {
    if (line < 1 || line > hashes.length) {
      return null;
    }
    int occurrence = 0;
    for (int i = 0; i < line; i++) {
      if (hashes[i] == hashes[line - 1]) {
        occurrence++;
      }
    }
    return Long.toHexString(hashes[line - 1]) + ":" + occurrence;
  }
}
