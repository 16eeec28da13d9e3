/**
 * The stable API for writing checkers. Start at {@link dev.pathwise.checker.Checker}. A checker may
 * also use the types of {@code adt}, {@code finding}, {@code ir}, {@code model}, {@code program}
 * and {@code state} that this API hands it, and nothing of the engine.
 */
@NullMarked
package dev.pathwise.checker;

import org.jspecify.annotations.NullMarked;
