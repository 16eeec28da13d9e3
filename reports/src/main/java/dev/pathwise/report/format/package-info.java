/** The text, SARIF, GitLab and HTML writers. May use findings, source look-up and the report. */
@NullMarked
package dev.pathwise.report.format;

import org.jspecify.annotations.NullMarked;
