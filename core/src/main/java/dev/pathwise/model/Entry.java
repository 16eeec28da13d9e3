package dev.pathwise.model;

import java.util.List;

/** What one line says about the methods that one of its patterns picks. */
record Entry(MethodPattern pattern, List<Statement> statements, Line line) {}
