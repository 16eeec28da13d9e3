package dev.pathwise.ir;

import org.jspecify.annotations.Nullable;

/**
 * Where an exception goes.
 *
 * @param type the class that is caught; null for the catch-all of {@code finally}, {@code
 *     synchronized} and try-with-resources
 * @param block the index of a block that starts with {@link Caught}
 */
public record Handler(@Nullable String type, int block) {}
