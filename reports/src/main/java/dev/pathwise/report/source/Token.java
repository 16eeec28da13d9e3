package dev.pathwise.report.source;

/**
 * A piece of source text.
 *
 * @param text as written, with its quotes or comment marks
 * @param line where it starts, counted from 1
 * @param column where it starts, in UTF-16 units counted from 1
 */
public record Token(Kind kind, String text, int line, int column) {

  /** As much of a token's meaning as Java, Kotlin, Scala and Groovy share. */
  public enum Kind {
    /** A name, keyword or number. */
    WORD,
    /** A string or character literal. */
    QUOTED,
    COMMENT,
    /** Any other single character. */
    SYMBOL
  }

  /** Whether the token is written exactly so. */
  public boolean is(String written) {
    return text.equals(written);
  }
}
