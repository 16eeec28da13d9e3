package dev.pathwise.ir;

/** A source variable, which lives in a slot for the bytecode indexes from start up to end. */
public record Variable(String name, int slot, int start, int end) {}
