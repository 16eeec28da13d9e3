package dev.pathwise.engine;

import dev.pathwise.checker.Checker;
import dev.pathwise.checker.Event;
import dev.pathwise.checker.Guesses;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Problem;
import dev.pathwise.state.Trace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Calls checkers' callbacks. One that throws is named in a problem and left out for the rest of the
 * method; the others go on.
 */
final class Checkers {
  /**
   * Marks an event as a callee's.
   *
   * @param trace the call here, and the steps inside it
   * @param guesses what it takes for the callee to get there
   * @param quiet whether the event is replayed only for its effect on the state
   * @param handled whether the callee has a handler around it
   */
  record Replay(Trace trace, Guesses guesses, boolean quiet, boolean handled) {}

  private final Analysis analysis;
  private final List<Checker> failed = new ArrayList<>(0);
  private final List<Problem> problems = new ArrayList<>(0);

  Checkers(Analysis analysis) {
    this.analysis = analysis;
  }

  /** False if a checker ends the path. */
  <T> boolean tell(
      List<Registry.Listener<T>> listeners, T subject, PathState path, @Nullable Replay replay) {
    if (listeners.isEmpty()) {
      return true;
    }
    PathContext context =
        new PathContext(analysis, path, replay, subject instanceof Event event ? event : null);
    for (int i = 0; i < listeners.size(); i++) {
      Registry.Listener<T> listener = listeners.get(i);
      if (failed.contains(listener.checker())) {
        continue;
      }
      try {
        listener.callback().accept(subject, context);
      } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
        failed.add(listener.checker());
        Place place = analysis.place(analysis.instruction);
        problems.add(
            new Problem(
                Problem.Level.ERROR,
                place.className(),
                "checker "
                    + listener.checker().getClass().getName()
                    + " failed in "
                    + place.className()
                    + "."
                    + place.method()
                    + ": "
                    + e));
      }
    }
    return !context.isSunk();
  }

  List<Problem> problems() {
    return List.copyOf(problems);
  }
}
