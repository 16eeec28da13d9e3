package dev.pathwise.ir;

/** What an {@link If} tests. */
public enum Comparison {
  EQ,
  NE,
  LT,
  GE,
  GT,
  LE;

  /** The comparison that holds exactly when this one does not. */
  public Comparison negate() {
    return switch (this) {
      case EQ -> NE;
      case NE -> EQ;
      case LT -> GE;
      case GE -> LT;
      case GT -> LE;
      case LE -> GT;
    };
  }

  /** The same test with its operands exchanged. */
  public Comparison swap() {
    return switch (this) {
      case EQ, NE -> this;
      case LT -> GT;
      case GE -> LE;
      case GT -> LT;
      case LE -> GE;
    };
  }
}
