/**
 * The scanned program without its code: classes, members, the hierarchy and whole-program usage.
 * Uses {@code ir} and {@code finding}; the front end fills it through {@link
 * dev.pathwise.program.ClassSource}.
 */
@NullMarked
package dev.pathwise.program;

import org.jspecify.annotations.NullMarked;
