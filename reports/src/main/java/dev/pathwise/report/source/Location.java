package dev.pathwise.report.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line of a file, as reports show it.
 *
 * @param path with forward slashes, from the repository root; for a source that is missing or
 *     outside the repository, the package path and the file name
 * @param line counted from 1; 0 if unknown
 * @param source null if it was not found
 */
public record Location(String path, int line, @Nullable SourceFile source) {

  /** Columns of a line in UTF-16 units, counted from 1; {@code end} is one past the last. */
  public record Columns(int start, int end) {}

  /** The line's text; empty if it is not at hand. */
  public String text() {
    return source == null ? "" : source.line(line);
  }

  /** The columns of {@code subject}, else of all the line's code; null if the line has no code. */
  public @Nullable Columns columns(String subject) {
    List<Token> code = source == null ? List.of() : source.code(line);
    if (code.isEmpty()) {
      return null;
    }
    Token best = null;
    int bestRank = -1;
    for (int i = 0; i < code.size(); i++) {
      if (code.get(i).is(subject) && rank(code, i) > bestRank) {
        best = code.get(i);
        bestRank = rank(code, i);
      }
    }
    Token first = best == null ? code.get(0) : best;
    Token last = best == null ? code.get(code.size() - 1) : best;
    int end = Math.min(last.column() + last.text().length(), text().length() + 1);
    return new Columns(first.column(), end);
  }

  /** In {@code if (a == null) a.run()} the fault is where the name is used, not tested or set. */
  private static int rank(List<Token> code, int index) {
    String next = index + 1 < code.size() ? code.get(index + 1).text() : "";
    return switch (next) {
      case ".", "[", "(" -> 2;
      case "=", "!" -> 0;
      default -> 1;
    };
  }
}
