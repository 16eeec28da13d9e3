package dev.pathwise.finding;

import java.util.List;

/**
 * One step of a finding's path.
 *
 * @param depth how many calls below the reported method the step is
 * @param facts what is known about the variables here, each like {@code name is null}
 */
public record Step(Place place, int depth, String message, List<String> facts) {}
