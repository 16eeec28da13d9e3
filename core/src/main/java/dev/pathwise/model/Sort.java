package dev.pathwise.model;

/** The types that an effect accepts in one of its slots, or as the method's result. */
enum Sort {
  /** Anything, even {@code void}. */
  ANY("LZBCSIJFDV"),
  VALUE("LZBCSIJFD"),
  REFERENCE("L"),
  BOOLEAN("Z"),
  INT("I"),
  INTEGRAL("BCSIJ");

  private final String codes;

  Sort(String codes) {
    this.codes = codes;
  }

  /** Whether a type fits, given its descriptor letter, with {@code L} for arrays too. */
  boolean accepts(char code) {
    return codes.indexOf(code) >= 0;
  }
}
