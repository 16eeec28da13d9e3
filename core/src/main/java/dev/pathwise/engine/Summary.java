package dev.pathwise.engine;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Event;
import dev.pathwise.checker.Guesses;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Ingredient;
import dev.pathwise.state.Region;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a method does, as its callers need to know it. Its values are the method's own symbols; a
 * caller puts its own in their place.
 *
 * @param merged one case that stands for all the returning ones, for a caller with many paths
 *     already; null if they differ in their watched calls
 * @param probes the checks that only a caller can decide
 * @param complete false if some paths were not followed, so that anything else may happen too
 * @param generalised whether a loop was generalised, so that some inputs may fit no case
 * @param callsUnknown whether it runs code that was not analysed
 * @param mayFail whether it does anything that could raise an unchecked exception
 * @param joinsObjects whether a join, here or in a callee, put an unknown object for known ones
 */
public record Summary(
    List<Case> returns,
    @Nullable Case merged,
    List<Case> throwing,
    List<Probe> probes,
    boolean complete,
    boolean generalised,
    boolean callsUnknown,
    boolean mayFail,
    boolean joinsObjects,
    List<Overlap> overlaps) {

  /** A summary with the overlaps that its cases and probes have. */
  public Summary(
      List<Case> returns,
      @Nullable Case merged,
      List<Case> throwing,
      List<Probe> probes,
      boolean complete,
      boolean generalised,
      boolean callsUnknown,
      boolean mayFail,
      boolean joinsObjects) {
    this(
        returns,
        merged,
        throwing,
        probes,
        complete,
        generalised,
        callsUnknown,
        mayFail,
        joinsObjects,
        Overlaps.of(Iterables.concat(returns, throwing), probes));
  }

  /** Two inputs that must be different objects for the summary to hold. */
  public record Overlap(Value written, Value other) {}

  /**
   * One way through the method.
   *
   * @param guard what it takes of the inputs, then what holds of the new values
   * @param outcome the result or the exception; null for a void return
   * @param trace how it comes to throw, or to return a constant
   * @param conditions the {@link Origin.Condition} bits that the guard leaves out
   */
  public record Case(
      List<Fact> guard,
      List<Write> writes,
      List<Exposed> exposed,
      List<LoggedCall> calls,
      List<Mixture> mixtures,
      @Nullable Value outcome,
      @Nullable Trace trace,
      int conditions,
      Guesses guesses) {}

  /**
   * An event on the inputs, for the checkers to look at again in each caller.
   *
   * @param calls the watched calls made before it
   * @param guesses those on the way to it that the guard leaves out
   * @param handled whether a handler around it may let the call return although it fails
   */
  public record Probe(
      Event event,
      List<Fact> guard,
      List<LoggedCall> calls,
      List<Mixture> mixtures,
      Trace trace,
      Guesses guesses,
      boolean handled) {}

  /** A constraint on a symbol. */
  public record Fact(Symbol symbol, Constraint constraint) {}

  /** A value left in a region. */
  public record Write(Region region, Value value) {}

  /** An object that unknown code got hold of, or that a library changed. */
  public record Exposed(Symbol symbol, boolean escaped) {}

  /** Data that went into {@code symbol}. */
  public record Mixture(Symbol symbol, Ingredient ingredient) {}

  /** A watched call that the caller's checkers must be told of. */
  public record LoggedCall(Call call, Phase phase, Trace trace) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof LoggedCall that && phase == that.phase && call.equals(that.call);
    }

    @Override
    public int hashCode() {
      return call.hashCode() + phase.ordinal();
    }

    @Override
    public String toString() {
      return call.method().name() + call.operands() + (phase == Phase.FAILED ? " failed" : "");
    }
  }

  /** Which of a call's callbacks are meant. */
  public enum Phase {
    BEFORE,
    RETURNED,
    FAILED,
    PRODUCED
  }
}
