/**
 * One streaming ASM pass over a class file, which yields its declarations and the facts about its
 * code that need no IR. Uses ASM, {@code ir} and {@code program}.
 */
@NullMarked
package dev.pathwise.frontend.classfile;

import org.jspecify.annotations.NullMarked;
