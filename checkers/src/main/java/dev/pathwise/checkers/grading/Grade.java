package dev.pathwise.checkers.grading;

import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.Report;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Rule;
import org.jspecify.annotations.Nullable;

/** A confidence, and the phrase that explains it. */
public record Grade(Confidence confidence, String reason) {
  public static final Grade LOOSE = low("the path assumes branches that may be tied to each other");
  static final Grade CONSULTED =
      low("the method makes another check on the same object, which may rule this out");

  public static Grade low(String reason) {
    return new Grade(Confidence.LOW, reason);
  }

  public static Grade medium(String reason) {
    return new Grade(Confidence.MEDIUM, reason);
  }

  /**
   * The low grade for a stretch of path that may not be able to run; null if there is no such cause
   * for doubt.
   */
  public static @Nullable Grade ifDoubtful(Guesses guesses) {
    if (guesses.doubts() > 0) {
      return low("the path takes a branch that earlier tests may have ruled out");
    }
    if (guesses.speculations() > 0) {
      return low("the path needs an exception that nothing says will be thrown");
    }
    return null;
  }

  /**
   * High if some input surely takes the whole path and {@code since} assumes nothing; otherwise
   * medium.
   */
  public static Grade certain(CheckerContext context, Guesses since, String evidence) {
    int assumed = since.branches() + since.exceptions();
    if (assumed == 0 && context.guesses().isExact()) {
      return new Grade(Confidence.HIGH, evidence + ", and the path needs no guess");
    }
    return medium(
        assumed == 0
            ? evidence
            : evidence
                + ", and the path then assumes "
                + (assumed == 1 ? "1 branch" : assumed + " branches"));
  }

  /** Files a finding with this grade. */
  public Report report(CheckerContext context, Rule rule, String message) {
    return context.report(rule, confidence, reason, message);
  }
}
