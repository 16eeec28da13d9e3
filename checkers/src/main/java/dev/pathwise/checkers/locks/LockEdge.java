package dev.pathwise.checkers.locks;

import dev.pathwise.finding.Place;
import dev.pathwise.finding.Step;
import java.util.List;

/**
 * One place where {@code wanted} is waited for while {@code held} is held.
 *
 * @param gates every named lock held there
 * @param guesses the branches that callees must take to get there
 * @param unguarded whether it is known that no caller holds {@code wanted} already
 */
record LockEdge(
    LockName held,
    LockName wanted,
    List<LockName> gates,
    Place place,
    int guesses,
    boolean unguarded,
    List<Step> steps) {}
