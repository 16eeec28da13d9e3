package dev.pathwise.model;

import dev.pathwise.finding.InputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One statement of a model file: comments removed, continuations joined, and its first line. */
record Line(String file, int number, String text) {
  private static final int MAX_QUOTED = 60;

  InputException error(String problem) {
    return new InputException(file + ":" + number + ": " + problem);
  }

  /** Quotes a piece of the file for a message, shortened and with nothing that a terminal obeys. */
  static String quote(String piece) {
    String shown = piece.length() > MAX_QUOTED ? piece.substring(0, MAX_QUOTED) + "..." : piece;
    return "'" + shown.replaceAll("[\\p{Cc}\\p{Cf}\\p{Cs}]", "?") + "'";
  }

  /** Splits at the commas outside parentheses. The items are stripped, and none may be empty. */
  List<String> items(String list, String what) {
    List<String> items = new ArrayList<>();
    boolean nested = false;
    int start = 0;
    for (int i = 0; i <= list.length(); i++) {
      char c = i < list.length() ? list.charAt(i) : ',';
      nested = i < list.length() && (c == '(' || (nested && c != ')'));
      if (c == ',' && !nested) {
        String item = list.substring(start, i).strip();
        if (item.isEmpty()) {
          throw error(what + " is missing");
        }
        items.add(item);
        start = i + 1;
      }
    }
    return items;
  }

  static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      if (i == text.length() || Character.isWhitespace(text.charAt(i))) {
        if (i > start) {
          words.add(text.substring(start, i));
        }
        start = i + 1;
      }
    }
    return words;
  }

  /** What follows the keyword and a space, or null if the line does not start with them. */
  @Nullable String after(String keyword) {
    int end = keyword.length();
    boolean starts =
        text.length() > end
            && text.regionMatches(true, 0, keyword, 0, end)
            && Character.isWhitespace(text.charAt(end));
    return starts ? text.substring(end).strip() : null;
  }
}
