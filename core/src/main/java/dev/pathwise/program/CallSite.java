package dev.pathwise.program;

import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.MethodRef;

/** A method that some code calls or makes a lambda of. */
public record CallSite(MethodRef method, Dispatch dispatch) {}
