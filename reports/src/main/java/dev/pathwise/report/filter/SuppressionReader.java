package dev.pathwise.report.filter;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.pathwise.report.source.SourceFile;
import dev.pathwise.report.source.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the suppressing comments and annotations of one source file. */
final class SuppressionReader {
  private static final Pattern COMMENT =
      Pattern.compile(
          "/[/*\\s]*+pathwise\\s*:\\s*ignore(?![\\w-])[\\s:]*+((?:[\\w-]++(?:\\s*,\\s*)?+){0,50}+)",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern VALUE =
      Pattern.compile("\\s*pathwise\\s*(?::(.*))?", Pattern.CASE_INSENSITIVE);
  private static final Splitter RULES = Splitter.on(',').trimResults();

  private final SourceFile source;
  private final List<Token> code = new ArrayList<>();
  private final List<Suppression> found = new ArrayList<>();

  private SuppressionReader(SourceFile source) {
    this.source = source;
  }

  /** A quick test, which spares most files from being split into tokens. */
  static boolean mayHaveAny(String text) {
    String lower = Ascii.toLowerCase(text);
    return lower.contains("pathwise") && (lower.contains("ignore") || lower.contains("suppress"));
  }

  /** In the order of their lines. */
  static List<Suppression> read(SourceFile source) {
    SuppressionReader reader = new SuppressionReader(source);
    reader.readComments();
    reader.readAnnotations();
    reader.found.sort(Comparator.comparingInt(Suppression::writtenAt));
    return reader.found;
  }

  private void readComments() {
    for (Token token : source.tokens()) {
      if (token.kind() != Token.Kind.COMMENT) {
        code.add(token);
        continue;
      }
      Matcher comment = COMMENT.matcher(token.text());
      if (comment.lookingAt()) {
        int line = token.line();
        while (line < source.lines().size() && source.code(line).isEmpty()) {
          line++;
        }
        add(comment.group(1), token.line(), line, line);
      }
    }
  }

  private void readAnnotations() {
    for (int at = 0; at < code.size(); at++) {
      int open = code.get(at).is("@") ? endOfName(at + 1) : code.size();
      if (!is(open, "(") || !(is(open - 1, "SuppressWarnings") || is(open - 1, "Suppress"))) {
        continue;
      }
      int end = endOfGroup(open);
      for (Token token : code.subList(open, end)) {
        Matcher value = VALUE.matcher(CharMatcher.anyOf("\"'").trimFrom(token.text()));
        if (token.kind() == Token.Kind.QUOTED && value.matches()) {
          int lastLine = is(at + 1, "file") ? Integer.MAX_VALUE : lastLineOfDeclaration(at);
          add(
              Objects.requireNonNullElse(value.group(1), ""),
              token.line(),
              code.get(at).line(),
              lastLine);
        }
      }
    }
  }

  private void add(String rules, int writtenAt, int firstLine, int lastLine) {
    for (String rule : RULES.split(CharMatcher.anyOf(", ").trimFrom(rules))) {
      found.add(new Suppression(Ascii.toLowerCase(rule), writtenAt, firstLine, lastLine));
    }
  }

  /** Where the declaration ends whose annotation starts at {@code annotation}. */
  private int lastLineOfDeclaration(int annotation) {
    int at = annotation;
    while (is(at, "@") && !is(at + 1, "interface")) {
      at = endOfName(at + 1);
      at = is(at, "(") ? endOfGroup(at) : at;
    }
    boolean semicolons = source.file().toString().endsWith(".java");
    int indent = source.code(code.get(annotation).line()).get(0).column();
    boolean initialised = false;
    int start = at;
    while (at < code.size() && !is(at, ";") && !closes(at)) {
      if (!semicolons && at > start && startsNextDeclaration(at, indent)) {
        break;
      }
      initialised |= is(at, "=");
      boolean body = is(at, "{") && !initialised;
      at = opens(at) ? endOfGroup(at) : at + 1;
      if (body) {
        break;
      }
    }
    return code.get(Math.min(at, code.size()) - 1).line();
  }

  /** Without semicolons, a line that is not indented further starts something else. */
  private boolean startsNextDeclaration(int at, int indent) {
    Token token = code.get(at);
    return token.line() > code.get(at - 1).line() && token.column() <= indent && !token.is("{");
  }

  /** Past a qualified name, with Kotlin's use-site target as in {@code file:Suppress}. */
  private int endOfName(int start) {
    int at = start + 1;
    while (is(at, ".") || is(at, ":")) {
      at += 2;
    }
    return at;
  }

  /** Past the bracket that closes the one at {@code open}. */
  private int endOfGroup(int open) {
    int depth = 0;
    int at = open;
    do {
      depth += opens(at) ? 1 : closes(at) ? -1 : 0;
      at++;
    } while (depth > 0 && at < code.size());
    return at;
  }

  private boolean opens(int at) {
    return is(at, "(") || is(at, "{") || is(at, "[");
  }

  private boolean closes(int at) {
    return is(at, ")") || is(at, "}") || is(at, "]");
  }

  private boolean is(int at, String text) {
    return at < code.size() && code.get(at).is(text);
  }
}
