package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Evidence;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.Stretch;
import dev.pathwise.ir.Block;
import dev.pathwise.ir.Invoke;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks through a path's history for what suggests that a value is a bad one. */
final class EvidenceSearch {
  private final Analysis analysis;
  private final PathState path;

  EvidenceSearch(Analysis analysis, PathState path) {
    this.analysis = analysis;
    this.path = path;
  }

  @Nullable Evidence find(Value value) {
    boolean isZero = analysis.solver.range(path.state(), value).is(0);
    if (value.origin() == null && !isZero && !(value instanceof IntValue)) {
      return null;
    }
    for (Trail at = path.trail(); at != null; at = at.previous()) {
      if (!value.equals(at.subject())
          || (value instanceof IntValue && isOfAnotherVariable(at, value))) {
        continue;
      }
      boolean answered = at.entry() == Trail.Entry.PREDICATE && value.origin() != null;
      if (isZero && (at.entry() == Trail.Entry.BRANCH || answered)) {
        Origin tested = Origin.of(Origin.Cause.TEST, "", analysis.narrator.trace(at));
        return new Evidence(tested, guessesSince(at), stretchSince(at), false, false);
      }
      if (at.detail() instanceof Trail.Birth birth) {
        boolean isOwnLiteral =
            birth.origin().callee() == null && birth.origin().cause() == Origin.Cause.LITERAL;
        return new Evidence(
            birth.origin(),
            guessesSince(at),
            stretchSince(at),
            isOwnLiteral ? passesNullOn(at) : wasConsulted(at, birth.arguments()),
            Iterables.any(birth.arguments(), this::isArgument));
      }
    }
    Origin origin = value.origin();
    return origin == null ? null : new Evidence(origin, path.guesses(), Stretch.NONE, false, false);
  }

  private boolean isArgument(Value value) {
    return value instanceof Parameter parameter
        && (parameter.index() > 0 || analysis.method.isStatic());
  }

  private Guesses guessesSince(Trail at) {
    // What led up to the evidence matters too if the evidence comes of the path's state, or is a
    // loop's end.
    Guesses before =
        at.detail() instanceof Trail.Birth birth
            ? birth.origin().cause() == Origin.Cause.ABSENT_KEY ? at.guesses() : Guesses.NONE
            : at.guesses().since(requireNonNull(at.previous()).guesses());
    return path.guesses()
        .since(at.guesses())
        .plusDoubts(before.doubts())
        .plusSkippedLoops(before.skippedLoops())
        .plusApproximations(before.approximations());
  }

  private Stretch stretchSince(Trail start) {
    boolean throwing = false;
    for (Trail at = path.trail();
        at.length() > start.length();
        at = requireNonNull(at.previous())) {
      throwing |=
          at.entry() == Trail.Entry.THROW
              && at.detail() instanceof Trace thrown
              && thrown.inner() == null;
    }
    int from = start.instruction().id();
    int to = analysis.instruction.id();
    boolean loops = to < from;
    for (Block block : analysis.body.blocks()) {
      int first = block.instructions().get(0).id();
      loops |= block.loop() != null && first > from && first <= to;
    }
    return new Stretch(
        to - from, loops, throwing && !analysis.exceptions.canReturnFrom(analysis.block.index()));
  }

  /**
   * Whether the path put a question to one of the objects that went into the call, before it or
   * since.
   */
  private boolean wasConsulted(Trail birth, List<Value> arguments) {
    for (Trail at = path.trail(); at != null; at = at.previous()) {
      boolean isEarlier = at.length() < birth.length();
      int instruction = at.instruction().id();
      if (instruction == birth.instruction().id()) {
        continue;
      }
      if (isEarlier && (asksTheSame(at, birth, arguments) || testsAnswer(at, birth, arguments))) {
        return true;
      }
      if (at.entry() == Trail.Entry.QUESTION
          && (isEarlier || instruction != analysis.instruction.id())
          && at.detail() instanceof List<?> asked
          && Iterables.any(
              arguments,
              argument ->
                  argument instanceof Symbol
                      && argument.sort().isReference()
                      && asked.contains(argument))) {
        return true;
      }
    }
    return false;
  }

  private static boolean asksTheSame(Trail entry, Trail birth, List<Value> arguments) {
    return entry.detail() instanceof Call earlier
        && birth.instruction() instanceof Invoke again
        && again.method().equals(earlier.method())
        && !arguments.isEmpty()
        && arguments.get(arguments.size() - 1).equals(earlier.operands().get(1));
  }

  /** As {@code getParent() != null} does, before {@code getParentFile()}. */
  private static boolean testsAnswer(Trail entry, Trail birth, List<Value> arguments) {
    if (!(entry.detail() instanceof Trail.Taken test)) {
      return false;
    }
    Operation typeTest = Operation.matching(test.left(), Operation.Op.INSTANCE_OF);
    return (typeTest != null || test.right() instanceof NullValue)
        && (typeTest == null ? test.left() : typeTest.left()) instanceof Content answer
        && !answer.equals(birth.subject())
        && answer.region() instanceof ElementRegion getter
        && getter.isAnswer()
        && getter.key() == null
        && arguments.contains(getter.base());
  }

  /** Equal constants are one value, so only the name tells which of them an entry is about. */
  private boolean isOfAnotherVariable(Trail entry, Value constant) {
    return entry.detail() instanceof Trail.Birth birth
        && birth.origin().callee() == null
        && !birth
            .origin()
            .source()
            .equals(analysis.names.of(constant, path.state(), analysis.instruction));
  }

  /** Whether the literal stands for another null, as in {@code a == null ? null : a.b}. */
  private static boolean passesNullOn(Trail birth) {
    Trail before = birth.previous();
    return before != null
        && before.entry() == Trail.Entry.BRANCH
        && before.subject() != null
        && before.subject().sort().isReference();
  }
}
