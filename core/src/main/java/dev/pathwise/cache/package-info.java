/**
 * Keeps results between scans, with what each rests on. May use every package of core but {@code
 * scan}.
 */
@NullMarked
package dev.pathwise.cache;

import org.jspecify.annotations.NullMarked;
