package dev.pathwise.finding;

import java.util.Locale;

/** How sure Pathwise is of a finding, from least to most. */
public enum Confidence {
  LOW,
  MEDIUM,
  HIGH;

  /** Whether this is {@code other} or surer. */
  public boolean atLeast(Confidence other) {
    return compareTo(other) >= 0;
  }

  /** The name that users see and type. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
