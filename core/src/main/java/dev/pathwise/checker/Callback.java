package dev.pathwise.checker;

/** What a checker does when something of type {@code T} happens on a path. */
@FunctionalInterface
public interface Callback<T> {
  /** Reads and changes the path through {@code context}, which is valid only during the call. */
  void accept(T subject, CheckerContext context);
}
