package dev.pathwise.checker;

import dev.pathwise.ir.Comparison;
import dev.pathwise.state.Value;

/** The path now assumes {@code left comparison right}. */
public record Assumption(Value left, Comparison comparison, Value right) {}
