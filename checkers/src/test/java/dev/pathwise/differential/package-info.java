/** Runs generated programs on the JVM and holds the findings against what happens. */
@NullMarked
package dev.pathwise.differential;

import org.jspecify.annotations.NullMarked;
