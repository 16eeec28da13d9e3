/** Decides how sure a finding about a bad value is, for the null and value checkers alike. */
@NullMarked
package dev.pathwise.checkers.grading;

import org.jspecify.annotations.NullMarked;
