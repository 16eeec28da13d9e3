package dev.pathwise.checker;

import dev.pathwise.state.Origin;

/**
 * What suggests that a value is a bad one on this path.
 *
 * @param since the guesses made since the value arose or was tested
 * @param consulted whether the method had asked the objects involved some other question before,
 *     whose answer may rule the bad value out
 * @param askedByCaller whether one of the method's own arguments went into the call that gave the
 *     value
 */
public record Evidence(
    Origin origin, Guesses since, Stretch stretch, boolean consulted, boolean askedByCaller) {}
