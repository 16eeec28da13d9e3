package dev.pathwise.finding;

import java.util.List;

/**
 * One bug.
 *
 * @param rule the rule's id
 * @param reason why the confidence is what it is, as a phrase
 * @param message one sentence; names from the scanned code stand in backquotes
 * @param subject the variable, field or method at fault, as one identifier to look for on the
 *     source line; empty if there is none
 * @param flows one path, or one for each side of a deadlock
 */
public record Finding(
    String rule,
    Confidence confidence,
    String reason,
    String message,
    Place place,
    String subject,
    List<Flow> flows) {}
