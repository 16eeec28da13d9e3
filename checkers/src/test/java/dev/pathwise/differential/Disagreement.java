package dev.pathwise.differential;

import dev.pathwise.finding.Finding;

/** A way in which the findings for a program break one of the properties. */
record Disagreement(Kind kind, String rule, String detail, Trial trial) {
  enum Kind {
    /** The analysis names a problem. */
    FAILED,
    /** Within budgets, a fault with a planted cause is not reported. */
    MISSED,
    /** The same, for a fault that comes only after another one was caught. */
    MISSED_AFTER_FAULT,
    /** No input triggers a finding of high confidence. */
    FALSE_HIGH,
    /** Within budgets, a helper and its body in place give different findings. */
    HELPER_DIFFERS
  }

  boolean isLike(Disagreement other) {
    return kind == other.kind && rule.equals(other.rule);
  }

  String headline() {
    return "%s, seed %d: %s".formatted(kind, trial.listing().program().seed(), detail);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(headline()).append('\n');
    text.append(trial.listing().numbered());
    for (Finding finding : trial.result().findings()) {
      text.append(
          "     %s at %s: %s\n"
              .formatted(finding.confidence(), Fault.Line.of(finding.place()), finding.message()));
    }
    return text.toString();
  }
}
