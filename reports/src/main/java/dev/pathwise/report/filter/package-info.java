/**
 * Decides which findings are shown: suppressions, the baseline and changed lines. May use findings,
 * source look-up and the report package.
 */
@NullMarked
package dev.pathwise.report.filter;

import org.jspecify.annotations.NullMarked;
