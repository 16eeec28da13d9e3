package dev.pathwise.program;

/** What annotations say about a value being null. */
public enum Nullness {
  UNSPECIFIED,
  NULLABLE,
  NONNULL
}
