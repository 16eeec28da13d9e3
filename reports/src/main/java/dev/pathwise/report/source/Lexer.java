package dev.pathwise.report.source;

import java.util.ArrayList;
import java.util.List;

/** Tells code from comments and literals in the JVM's curly-brace languages. Takes any text. */
final class Lexer {
  private static final String TRIPLE_QUOTE = "\"\"\"";

  private final String text;
  private final boolean kotlinOrScala;

  /** The text's lines must end in LF. */
  Lexer(String text, boolean kotlinOrScala) {
    this.text = text;
    this.kotlinOrScala = kotlinOrScala;
  }

  List<Token> tokens() {
    List<Token> tokens = new ArrayList<>();
    int line = 1;
    int lineStart = 0;
    int at = 0;
    while (at < text.length()) {
      int end = at + 1;
      if (!Character.isWhitespace(text.charAt(at))) {
        Token.Kind kind = kindAt(at);
        end = endOf(kind, at);
        tokens.add(new Token(kind, text.substring(at, end), line, at - lineStart + 1));
      }
      for (; at < end; at++) {
        if (text.charAt(at) == '\n') {
          line++;
          lineStart = at + 1;
        }
      }
    }
    return tokens;
  }

  private Token.Kind kindAt(int at) {
    char c = text.charAt(at);
    if (c == '/' && (text.startsWith("//", at) || text.startsWith("/*", at))) {
      return Token.Kind.COMMENT;
    }
    if (c == '"' || c == '\'') {
      return Token.Kind.QUOTED;
    }
    return isWordPart(c) ? Token.Kind.WORD : Token.Kind.SYMBOL;
  }

  private int endOf(Token.Kind kind, int start) {
    return switch (kind) {
      case WORD -> endOfWord(start);
      case COMMENT -> text.startsWith("//", start) ? endOfLine(start) : endOfBlockComment(start);
      case QUOTED ->
          text.startsWith(TRIPLE_QUOTE, start) ? endOfTextBlock(start) : endOfLiteral(start);
      case SYMBOL -> start + 1;
    };
  }

  private static boolean isWordPart(char c) {
    return (c > ' ' && Character.isJavaIdentifierPart(c)) || Character.isSurrogate(c);
  }

  private int endOfWord(int start) {
    int at = start;
    while (at < text.length() && isWordPart(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private int endOfLine(int start) {
    int end = text.indexOf('\n', start);
    return end < 0 ? text.length() : end;
  }

  private int endOfBlockComment(int start) {
    int depth = 1;
    int at = start + 2;
    while (at < text.length() && depth > 0) {
      if (text.startsWith("*/", at)) {
        depth--;
        at++;
      } else if (kotlinOrScala && text.startsWith("/*", at)) {
        depth++;
        at++;
      }
      at++;
    }
    return at;
  }

  private int endOfTextBlock(int start) {
    int at = start + TRIPLE_QUOTE.length();
    while (at < text.length() && !text.startsWith(TRIPLE_QUOTE, at)) {
      at += text.charAt(at) == '\\' && !kotlinOrScala ? 2 : 1;
    }
    return Math.min(at + TRIPLE_QUOTE.length(), text.length());
  }

  /** A quote that its line does not close, as in a Scala symbol, stands alone. */
  private int endOfLiteral(int start) {
    char quote = text.charAt(start);
    int at = start + 1;
    while (at < text.length() && text.charAt(at) != '\n') {
      if (text.charAt(at) == quote) {
        return at + 1;
      }
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return start + 1;
  }
}
