package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Event;
import dev.pathwise.checker.Evidence;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.ProgramFacts;
import dev.pathwise.checker.Report;
import dev.pathwise.checker.Site;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Rule;
import dev.pathwise.finding.Step;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Operand;
import dev.pathwise.program.Answer;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The engine's side of {@link CheckerContext}. */
final class PathContext implements CheckerContext {
  private final Analysis analysis;
  private final PathState path;
  private final Checkers.@Nullable Replay replay;
  private final @Nullable Event event;
  private boolean sunk;

  PathContext(
      Analysis analysis, PathState path, Checkers.@Nullable Replay replay, @Nullable Event event) {
    this.analysis = analysis;
    this.path = path;
    this.replay = replay;
    this.event = event;
  }

  boolean isSunk() {
    return sunk;
  }

  private boolean isQuiet() {
    return replay != null && replay.quiet();
  }

  @Override
  public ProgramState state() {
    return path.state();
  }

  @Override
  public void transition(ProgramState next) {
    path.moveTo(next);
  }

  @Override
  public void sink() {
    sunk = true;
  }

  @Override
  public MethodInfo method() {
    return analysis.method;
  }

  @Override
  public Instruction instruction() {
    return analysis.instruction;
  }

  @Override
  public boolean isReplayed() {
    return replay != null;
  }

  @Override
  public Site site() {
    return new Site(
        analysis.instruction.id(),
        analysis.place(analysis.instruction),
        replay == null ? null : replay.trace().inner());
  }

  @Override
  public ProgramFacts program() {
    return analysis.view;
  }

  @Override
  public Value valueOf(Operand operand) {
    return analysis.evaluate(state(), operand);
  }

  @Override
  public Range range(Value value) {
    return analysis.solver.range(state(), value);
  }

  @Override
  public Range difference(Value a, Value b) {
    return analysis.solver.difference(state(), a, b);
  }

  @Override
  public @Nullable Range statedDifference(Value a, Value b) {
    return analysis.solver.testedDifference(state(), a, b);
  }

  @Override
  public boolean isTested(Value value) {
    Constraint constraint =
        value instanceof Symbol symbol ? state().constraints().get(symbol) : null;
    if (constraint != null && constraint.basis() == Basis.TESTED) {
      return true;
    }
    return value instanceof Operation sum
        && sum.op() == Operation.Op.ADD
        && requireNonNull(sum.right()).isConstant()
        && isTested(sum.left());
  }

  @Override
  public Answer isInstance(Value value, String type) {
    return analysis.faults.isInstance(state(), value, type);
  }

  @Override
  public boolean isVetted(Value value) {
    return analysis.derivations.isVetted(state(), value);
  }

  @Override
  public @Nullable Value wrapped(Value wrapper) {
    return analysis.heap.wrapped(state(), wrapper);
  }

  @Override
  public boolean isExpected(String exceptionType) {
    return analysis.exceptions.isExpected(exceptionType);
  }

  @Override
  public @Nullable Evidence evidence(Value value) {
    return new EvidenceSearch(analysis, path).find(value);
  }

  @Override
  public @Nullable Site firstDereference(Value value) {
    Trail use = path.trail().find(Trail.Entry.DEREFERENCE, value);
    return use == null
        ? null
        : new Site(use.instruction().id(), analysis.place(use.instruction()), null);
  }

  @Override
  public Guesses guesses() {
    return path.guesses();
  }

  @Override
  public Guesses guessesSince(Site site) {
    for (Trail at = path.trail(); at != null; at = at.previous()) {
      if (at.instruction().id() == site.instruction()
          && (at.entry() == Trail.Entry.NOTE || at.entry() == Trail.Entry.DEREFERENCE)) {
        return path.guesses().since(at.guesses());
      }
    }
    return path.guesses();
  }

  @Override
  public Guesses guessesInCallee() {
    return replay == null ? Guesses.NONE : replay.guesses();
  }

  @Override
  public String nameOf(Value value) {
    return analysis.names.of(value, state(), analysis.instruction);
  }

  @Override
  public void note(Value value, String message) {
    path.log(
        Trail.Entry.NOTE,
        analysis.instruction,
        value,
        analysis.trace("%s", message, replay == null ? null : replay.trace().inner()));
  }

  @Override
  public Report report(Rule rule, Confidence confidence, String reason, String message) {
    Trace ending =
        replay != null
            ? replay.trace()
            : event != null
                ? analysis.narrator.describe(event, state(), analysis.instruction)
                : analysis.trace("%s", message, null);
    Candidate candidate =
        new Candidate(analysis, rule, confidence, reason, message, path.fork(), ending);
    if (!isQuiet() && analysis.view.isEnabled(rule)) {
      analysis.reports.add(candidate);
    }
    return candidate;
  }

  @Override
  public void witness(Object key) {
    if (!isQuiet()) {
      analysis.reports.witness(key);
    }
  }

  @Override
  public void record(Object key, Supplier<? extends Record> fact) {
    if (!isQuiet()) {
      analysis.reports.record(key, fact);
    }
  }

  @Override
  public List<Step> steps(List<Value> subjects, String ending) {
    return analysis.narrator.steps(
        path.fork(),
        subjects,
        analysis.trace("%s", ending, replay == null ? null : replay.trace().inner()),
        analysis.instruction);
  }

  @Override
  public Guesses guessesSince(Value noted) {
    Trail note = path.trail().find(Trail.Entry.NOTE, noted);
    return note == null ? path.guesses() : path.guesses().since(note.guesses());
  }

  @Override
  public boolean isTypeTested(Value value) {
    return state()
        .constraints()
        .anyMatch(
            (symbol, constraint) ->
                constraint.basis() == Basis.TESTED
                    && symbol instanceof Operation test
                    && test.op() == Operation.Op.INSTANCE_OF
                    && test.left().equals(value));
  }

  @Override
  public boolean isEscaped(Value value) {
    return state().exposure(value).escaped();
  }

  @Override
  public @Nullable Guesses guessesSinceTest(Value a, Value b) {
    for (Trail at = path.trail(); at != null; at = at.previous()) {
      if (at.detail() instanceof Trail.Taken test
          && ((isNear(test.left(), a) && isNear(test.right(), b))
              || (isNear(test.left(), b) && isNear(test.right(), a)))) {
        return path.guesses().since(at.guesses());
      }
    }
    return null;
  }

  private static boolean isNear(Value a, Value b) {
    return (a instanceof IntValue x && b instanceof IntValue y)
        ? Math.abs(x.value() - y.value()) <= 1
        : Operation.withoutOffset(a).equals(Operation.withoutOffset(b));
  }

  @Override
  public boolean isCaught(String exceptionType) {
    return analysis.exceptions.isCaught(exceptionType);
  }

  @Override
  public boolean isTranslated(String exceptionType) {
    return analysis.exceptions.isTranslated(exceptionType);
  }

  @Override
  public List<String> knownTypes(Value value) {
    List<String> types = new ArrayList<>();
    state()
        .constraints()
        .forEach(
            (symbol, constraint) -> {
              Operation test = Operation.matching(symbol, Operation.Op.INSTANCE_OF);
              if (test != null && test.left().equals(value) && constraint.range().is(1)) {
                types.add(test.tag());
              }
            });
    return types;
  }
}
