package dev.pathwise.report;

import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Rule;
import dev.pathwise.report.source.Sources;
import java.util.List;

/**
 * Everything that a report shows.
 *
 * @param version of Pathwise
 * @param rules those that ran, which include every finding's rule
 * @param findings those that are left after every filter
 * @param classes how many classes were scanned
 */
public record Report(
    String version,
    List<Rule> rules,
    List<Finding> findings,
    List<Problem> problems,
    int classes,
    Report.Hidden hidden,
    Sources sources) {

  /**
   * How many findings each filter left out.
   *
   * @param unchanged those with no step on a changed line
   * @param lessCertain those below the least confidence asked for
   */
  public record Hidden(int suppressed, int baselined, int unchanged, int lessCertain) {
    public static final Hidden NONE = new Hidden(0, 0, 0, 0);
  }
}
