/** Checkers for null references and empty {@code Optional}s. */
@NullMarked
package dev.pathwise.checkers.nullness;

import org.jspecify.annotations.NullMarked;
