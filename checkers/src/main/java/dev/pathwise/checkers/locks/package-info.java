/** Checkers for monitors and {@code java.util.concurrent} locks. */
@NullMarked
package dev.pathwise.checkers.locks;

import org.jspecify.annotations.NullMarked;
