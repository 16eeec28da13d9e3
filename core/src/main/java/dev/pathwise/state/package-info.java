/**
 * Symbolic values, memory regions, constraints and the immutable {@code ProgramState} that holds
 * them. May use {@code adt}, {@code finding}, {@code ir} and {@code program}.
 */
@NullMarked
package dev.pathwise.state;

import org.jspecify.annotations.NullMarked;
