package dev.pathwise.report.filter;

import dev.pathwise.finding.Finding;

/**
 * One rule, switched off for some lines of a file.
 *
 * @param rule as written, in lower case; empty if none is named
 * @param writtenAt the line of the comment or annotation
 */
record Suppression(String rule, int writtenAt, int firstLine, int lastLine) {
  boolean covers(Finding finding) {
    int line = finding.place().line();
    return rule.equals(finding.rule()) && line >= firstLine && line <= lastLine;
  }
}
