package dev.pathwise.benchmarks;

/** Two collections of one kind, as two paths bring them to a join. */
record Pair<T>(T mine, T theirs) {
  boolean isEqual() {
    return mine.equals(theirs);
  }
}
