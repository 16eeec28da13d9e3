package dev.pathwise.state;

import dev.pathwise.program.Answer;

/** Answers questions about the class hierarchy. Types are internal names. */
public interface TypeOracle {
  Answer isSubtype(String type, String supertype);

  /** Whether no object can be of both types. */
  boolean areDisjoint(String first, String second);
}
