package dev.pathwise.finding;

import java.util.List;

/**
 * The steps that one thread takes to a fault.
 *
 * @param title tells the sides of a deadlock apart; empty for a finding's only flow
 */
public record Flow(String title, List<Step> steps) {}
