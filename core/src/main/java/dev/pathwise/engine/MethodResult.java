package dev.pathwise.engine;

import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Problem;
import java.util.List;
import java.util.Set;

/**
 * All that one method's analysis leaves.
 *
 * @param facts what checkers recorded for the end of the program
 */
public record MethodResult(
    Summary summary,
    List<Detection> detections,
    List<Record> facts,
    List<Problem> problems,
    Set<Limit> limits,
    int steps) {

  /**
   * A finding, before those with one cause in several methods are merged.
   *
   * @param through the places inside callees that led to it; a finding of the same rule at one of
   *     them says the same thing
   */
  public record Detection(Finding finding, List<Place> through) {}
}
