package dev.pathwise.run;

import dev.pathwise.finding.Confidence;

/** The least certain finding that fails a scan. */
public enum FailOn {
  HIGH,
  MEDIUM,
  LOW,
  NEVER;

  /** Whether a finding of this confidence fails the scan. */
  boolean covers(Confidence confidence) {
    return switch (this) {
      case HIGH -> confidence.atLeast(Confidence.HIGH);
      case MEDIUM -> confidence.atLeast(Confidence.MEDIUM);
      case LOW -> true;
      case NEVER -> false;
    };
  }
}
