/**
 * The symbolic executor: it explores one method's paths, calls the checkers, and leaves a summary
 * for the method's callers. May use every package of core but {@code frontend} and {@code scan}.
 */
@NullMarked
package dev.pathwise.engine;

import org.jspecify.annotations.NullMarked;
