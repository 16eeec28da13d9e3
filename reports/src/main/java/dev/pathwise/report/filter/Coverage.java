package dev.pathwise.report.filter;

import java.util.Set;
import java.util.function.Predicate;

/**
 * What a scan looked for. Only within it does the lack of a finding mean that a bug is gone.
 *
 * @param rules the ids of the rules that ran
 * @param skippedClass takes a binary class name; true if it was excluded or not fully analysed
 */
public record Coverage(Set<String> rules, Predicate<String> skippedClass) {}
