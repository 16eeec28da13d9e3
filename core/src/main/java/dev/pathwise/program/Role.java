package dev.pathwise.program;

/** Why a class is part of the program. */
public enum Role {
  /** Analysed and reported on. */
  TARGET,
  /** Summarised on demand and never reported on. */
  DEPENDENCY,
  /** Known by its declarations only. */
  JDK
}
