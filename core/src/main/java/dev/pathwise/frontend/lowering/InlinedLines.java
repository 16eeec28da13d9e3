package dev.pathwise.frontend.lowering;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Range;
import com.google.common.collect.RangeMap;
import com.google.common.collect.TreeRangeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Kotlin numbers the lines of inlined bodies past the end of the file, and says in a source map
 * (JSR 45) which call each came from.
 */
final class InlinedLines {
  /** {@code source#file,count:first,step} */
  private static final Pattern RANGE =
      Pattern.compile("(\\d{1,5})(?:#(\\d{1,5}))?(?:,(\\d{1,5}))?:(\\d{1,5})(?:,(\\d{1,5}))?");

  private static final int UNKNOWN_CALL = 0;

  private final RangeMap<Integer, Integer> calls = TreeRangeMap.create();

  /** Reads a class's source map. Whatever else the attribute holds is ignored. */
  InlinedLines(String sourceMap) {
    String stratum = "";
    for (String row : Splitter.on(CharMatcher.anyOf("\r\n")).split(sourceMap)) {
      Matcher range = RANGE.matcher(row);
      if (row.startsWith("*S ")) {
        stratum = row;
      } else if (range.matches()) {
        int source = Integer.parseInt(range.group(1));
        int first = Integer.parseInt(range.group(4));
        int count = Math.max(orOne(range.group(3)), orOne(range.group(5)));
        if (stratum.equals("*S KotlinDebug")) {
          calls.put(Range.closedOpen(first, first + count), source);
        } else if (stratum.equals("*S Kotlin") && (source != first || orOne(range.group(2)) > 1)) {
          calls.put(Range.closedOpen(first, first + count), UNKNOWN_CALL);
        }
      }
    }
  }

  boolean isInlined(int line) {
    return calls.get(line) != null;
  }

  /** The line of the call that an inlined line came from, or {@code otherwise}. */
  int callOf(int line, int otherwise) {
    Integer call = calls.get(line);
    return call == null || call == UNKNOWN_CALL ? otherwise : call;
  }

  private static int orOne(@Nullable String number) {
    return number == null ? 1 : Integer.parseInt(number);
  }
}
