/**
 * Runs the engine over a whole program, callees first, on all cores. May use every other package of
 * core.
 */
@NullMarked
package dev.pathwise.scan;

import org.jspecify.annotations.NullMarked;
