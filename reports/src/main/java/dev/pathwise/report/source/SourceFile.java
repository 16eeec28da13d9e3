package dev.pathwise.report.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The contents of one source file. Lines and tokens are worked out when first asked for. */
public final class SourceFile {
  private final Path file;
  private final byte[] bytes;
  private final String text;
  private @Nullable List<String> lines;
  private @Nullable List<Token> tokens;

  SourceFile(Path file, Charset encoding) throws IOException {
    this.file = file;
    this.bytes = Files.readAllBytes(file);
    this.text = SavedText.decode(bytes, encoding);
  }

  /** The file's absolute path. */
  public Path file() {
    return file;
  }

  /** The decoded text, with LF line ends. */
  public String text() {
    return text;
  }

  /** The text as a tool that knows only UTF-8 would read it. */
  public String textAsUtf8() {
    return new String(bytes, UTF_8);
  }

  /** Every line, without its end. */
  public List<String> lines() {
    if (lines == null) {
      lines = text.lines().toList();
    }
    return lines;
  }

  /** The line of this number, counted from 1; empty if there is none. */
  public String line(int number) {
    return number >= 1 && number <= lines().size() ? lines().get(number - 1) : "";
  }

  /** All tokens, comments included. */
  public List<Token> tokens() {
    if (tokens == null) {
      String name = file.toString();
      boolean kotlinOrScala =
          name.endsWith(".kt") || name.endsWith(".kts") || name.endsWith(".scala");
      tokens = new Lexer(text, kotlinOrScala).tokens();
    }
    return tokens;
  }

  /** The tokens that start on a line, without comments. */
  public List<Token> code(int line) {
    List<Token> all = tokens();
    Token lineStart = new Token(Token.Kind.SYMBOL, "", line, 0);
    int first = -Collections.binarySearch(all, lineStart, SourceFile::compareStarts) - 1;
    List<Token> code = new ArrayList<>();
    for (int i = first; i < all.size() && all.get(i).line() == line; i++) {
      if (all.get(i).kind() != Token.Kind.COMMENT) {
        code.add(all.get(i));
      }
    }
    return code;
  }

  private static int compareStarts(Token a, Token b) {
    return a.line() != b.line() ? Integer.compare(a.line(), b.line()) : a.column() - b.column();
  }

  /** The package that the file declares, with slashes. Scala may spread it over several clauses. */
  public String packagePath() {
    List<String> names = new ArrayList<>();
    boolean nameFollows = false;
    boolean inClause = false;
    for (Token token : tokens()) {
      if (token.kind() == Token.Kind.COMMENT || token.is("`")) {
        continue;
      }
      if (nameFollows && token.is("object") && !inClause) {
        continue;
      }
      if (nameFollows) {
        names.add(token.text());
        nameFollows = false;
        inClause = true;
      } else if (token.is("{") && !names.isEmpty()) {
        break;
      } else {
        inClause &= token.is(".");
        nameFollows = inClause || token.is("package");
      }
    }
    return String.join("/", names);
  }
}
