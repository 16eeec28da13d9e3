package dev.pathwise.checkers.locks;

/**
 * Some path asks for the lock {@code wanted} under {@code held} while it has {@code wanted}
 * already.
 */
record Reentry(String held, String wanted) {}
