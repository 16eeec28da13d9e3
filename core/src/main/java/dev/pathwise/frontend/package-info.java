/**
 * Reads folders and archives into a {@link dev.pathwise.program.Program}. SootUp and ASM types stay
 * inside this package and those under it. Uses {@code ir}, {@code program} and {@code finding}.
 */
@NullMarked
package dev.pathwise.frontend;

import org.jspecify.annotations.NullMarked;
