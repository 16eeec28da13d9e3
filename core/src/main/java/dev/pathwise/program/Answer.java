package dev.pathwise.program;

/** The answer to a question that a missing class can leave open. */
public enum Answer {
  YES,
  NO,
  UNKNOWN
}
