package dev.pathwise.report.filter;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import dev.pathwise.finding.InputException;
import dev.pathwise.report.Identity;
import dev.pathwise.report.Printable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.translate.UnicodeUnescaper;

/** The baseline's file format. Every version that was ever written must stay readable. */
final class BaselineText {
  private static final String MAGIC = "pathwise-baseline";
  private static final String VERSION = "1";
  private static final String END = "end";
  private static final String NONE = "-";
  private static final int FIELDS = 7;
  private static final char UNDECODABLE = '\ufffd';
  private static final Splitter LINES = Splitter.onPattern("\r\n?|\n").trimResults();
  private static final Splitter WORDS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final Pattern CONFLICT = Pattern.compile("<{7}|={7}|>{7}|\\|{7}");
  private static final Pattern CODE = Pattern.compile("([0-9a-f]{8})/([0-9a-f]{6})");
  private static final Pattern COUNT = Pattern.compile("[1-9][0-9]{0,5}");

  private final String fileName;
  private int lineNumber;

  private BaselineText(String fileName) {
    this.fileName = fileName;
  }

  static String format(Multiset<Entry> entries) {
    List<String> lines = new ArrayList<>();
    entries.forEachEntry((entry, count) -> lines.add(line(entry, count)));
    Collections.sort(lines);
    lines.addAll(
        0,
        List.of(
            MAGIC + " " + VERSION,
            "# Findings that do not fail the build. Delete a line to see its finding again.",
            "# file  class  method  rule  subject  code  count"));
    lines.add(END);
    return String.join("\n", lines) + "\n";
  }

  /** The comments above the first line, where a project puts its licence. */
  static String preamble(String text) {
    StringBuilder comments = new StringBuilder();
    for (String line : LINES.split(text)) {
      if (!isComment(line)) {
        break;
      }
      comments.append(line).append('\n');
    }
    return comments.toString().stripLeading();
  }

  private static boolean isComment(String line) {
    return line.isEmpty() || line.startsWith("#");
  }

  private static String line(Entry entry, int count) {
    Identity identity = entry.identity();
    return String.join(
        "  ",
        escape(entry.where()),
        escape(identity.className()),
        escape(identity.method()),
        escape(identity.rule()),
        escape(identity.subject()),
        entry.hasSource() ? identity.code() + "/" + entry.neighbours() : NONE,
        Integer.toString(count));
  }

  /** Writes as Java escapes whatever could split a field, or start a comment or conflict marker. */
  private static String escape(String field) {
    String shown = Printable.of(field);
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < field.length(); i++) {
      char c = shown.charAt(i);
      boolean marker = i == 0 && ("#-=>|".indexOf(c) >= 0 || field.startsWith("<<"));
      if (marker
          || c == '\\'
          || c == UNDECODABLE
          || Character.isSurrogate(c)
          || CharMatcher.whitespace().matches(c)) {
        escaped.append("\\u").append(HexFormat.of().toHexDigits(field.charAt(i)));
      } else {
        escaped.append(c);
      }
    }
    return field.isEmpty() ? NONE : escaped.toString();
  }

  /** Throws {@link InputException} for anything but a whole baseline. */
  static ImmutableMultiset<Entry> parse(String text, String fileName) {
    return new BaselineText(fileName).entries(text);
  }

  private ImmutableMultiset<Entry> entries(String text) {
    Map<Entry, Integer> counts = new LinkedHashMap<>();
    boolean started = false;
    boolean ended = false;
    for (String line : LINES.split(text)) {
      lineNumber++;
      if (isComment(line)) {
        continue;
      }
      if (CONFLICT.matcher(line).lookingAt()) {
        throw damaged("has a merge conflict; resolve it");
      }
      List<String> words = WORDS.limit(FIELDS + 1).splitToList(line);
      if (!started) {
        checkHeader(words);
        started = true;
      } else if (ended) {
        throw damaged("goes on after the line `end`");
      } else if (Ascii.equalsIgnoreCase(line, END)) {
        ended = true;
      } else {
        // A line that a merge has doubled must not cover twice as many findings.
        counts.merge(entry(words), count(words.get(FIELDS - 1)), Math::max);
      }
    }
    if (!ended) {
      String fault = started ? "is cut short: its last line is not `end`" : "is empty";
      throw new InputException(
          "the baseline "
              + fileName
              + " "
              + fault
              + "; restore it, or delete it and write it again");
    }
    ImmutableMultiset.Builder<Entry> entries = ImmutableMultiset.builder();
    counts.forEach(entries::addCopies);
    return entries.build();
  }

  private void checkHeader(List<String> words) {
    if (words.size() != 2 || !Ascii.equalsIgnoreCase(words.get(0), MAGIC)) {
      throw damaged("does not start with `" + MAGIC + " " + VERSION + "`");
    }
    if (!words.get(1).equals(VERSION)) {
      throw damaged("has version " + quoted(words.get(1)) + ", which needs a newer Pathwise");
    }
  }

  private Entry entry(List<String> words) {
    if (words.size() != FIELDS) {
      throw damaged("is damaged: expected file, class, method, rule, subject, code and count");
    }
    Matcher code = CODE.matcher(Ascii.toLowerCase(words.get(5)));
    boolean hasSource = code.matches();
    if (!hasSource && !words.get(5).equals(NONE)) {
      throw damaged("is damaged: " + quoted(words.get(5)) + " is not a code hash");
    }
    Identity identity =
        new Identity(
            unescape(words.get(3)),
            unescape(words.get(1)),
            unescape(words.get(2)),
            unescape(words.get(4)),
            hasSource ? code.group(1) : "");
    return new Entry(unescape(words.get(0)), identity, hasSource ? code.group(2) : "");
  }

  private int count(String word) {
    if (!COUNT.matcher(word).matches()) {
      throw damaged("is damaged: " + quoted(word) + " is not a count");
    }
    return Integer.parseInt(word);
  }

  private String unescape(String field) {
    if (Printable.of(field).indexOf(UNDECODABLE) >= 0) {
      throw damaged("is not UTF-8 text");
    }
    try {
      return field.equals(NONE) ? "" : new UnicodeUnescaper().translate(field);
    } catch (IllegalArgumentException e) {
      throw damaged("is damaged: " + quoted(field) + " has a broken escape");
    }
  }

  private static String quoted(String word) {
    return "`" + Printable.of(Ascii.truncate(word, 60, "...")) + "`";
  }

  private InputException damaged(String fault) {
    return new InputException(fileName + ":" + lineNumber + ": the baseline " + fault);
  }
}
