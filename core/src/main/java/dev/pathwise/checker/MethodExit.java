package dev.pathwise.checker;

import dev.pathwise.state.Value;
import org.jspecify.annotations.Nullable;

/**
 * How a path leaves the method.
 *
 * @param result what it returns; null for a void method or an exception
 * @param thrown the internal name of the exception's class; null for a return
 */
public record MethodExit(@Nullable Value result, @Nullable String thrown) {}
