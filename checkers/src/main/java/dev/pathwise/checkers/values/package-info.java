/** Checkers for divisors, indexes and casts. */
@NullMarked
package dev.pathwise.checkers.values;

import org.jspecify.annotations.NullMarked;
