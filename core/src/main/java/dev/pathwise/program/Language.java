package dev.pathwise.program;

/** The language that a class was compiled from. */
public enum Language {
  JAVA,
  KOTLIN,
  SCALA,
  GROOVY,
  CLOJURE
}
