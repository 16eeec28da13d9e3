package dev.pathwise.checker;

import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Rule;
import dev.pathwise.finding.Step;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Operand;
import dev.pathwise.program.Answer;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Value;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A checker's view of one path at one point. */
public interface CheckerContext {
  ProgramState state();

  /** Continues the path in {@code next}. */
  void transition(ProgramState next);

  /** Ends the path, as after a fault that the program cannot survive. */
  void sink();

  /** The method under analysis. */
  MethodInfo method();

  /** The instruction being run; for a replayed event, the call that leads to it. */
  Instruction instruction();

  /** Whether the event happens inside a callee. */
  boolean isReplayed();

  /** This point of the method. */
  Site site();

  ProgramFacts program();

  /** The value of an operand of {@link #instruction}. */
  Value valueOf(Operand operand);

  /** The values that a number can have here; a reference is 0 when null and 1 otherwise. */
  Range range(Value value);

  /** Whether a reference is surely null, or a number zero. */
  default boolean isNull(Value value) {
    return range(value).is(0);
  }

  /** The values that {@code a - b} can have. */
  Range difference(Value a, Value b);

  /** What the path's comparisons of the two say of {@code a - b}; null if it made none. */
  @Nullable Range statedDifference(Value a, Value b);

  /** Whether the method's author tested the value, or what it is a fixed distance from. */
  boolean isTested(Value value);

  /** Whether a non-null value is surely of the type, or surely not. */
  Answer isInstance(Value value, String type);

  /** Whether the method's author tested the value with {@code instanceof} on this path. */
  boolean isTypeTested(Value value);

  /** The types that tests on this path have shown the value to have. */
  List<String> knownTypes(Value value);

  /** Whether code that is not analysed has been given the object. */
  boolean isEscaped(Value value);

  /** Whether the path has found the value to be a constant, or one of a fixed collection. */
  boolean isVetted(Value value);

  /** The stream that a wrapper closes; null for anything else. */
  @Nullable Value wrapped(Value wrapper);

  /** Whether a handler in this method names the exception, so that its author expects it here. */
  boolean isExpected(String exceptionType);

  /** Whether a handler in this method takes the exception and goes on. */
  boolean isCaught(String exceptionType);

  /** Whether a handler in this method takes the exception, among others, and throws a new one. */
  boolean isTranslated(String exceptionType);

  /** Why the value may be null, empty, zero or negative here; null if nothing says so. */
  @Nullable Evidence evidence(Value value);

  /** Where this method dereferenced the value while nothing was known of it; null if it did not. */
  @Nullable Site firstDereference(Value value);

  /** The guesses on the whole path. */
  Guesses guesses();

  /** The guesses since the path passed {@code site}. */
  Guesses guessesSince(Site site);

  /**
   * The guesses since the two numbers, or ones a step away from them, were last compared; null if
   * they never were.
   */
  @Nullable Guesses guessesSinceTest(Value a, Value b);

  /** The guesses since the last {@link #note} on the value. */
  Guesses guessesSince(Value noted);

  /**
   * The guesses that it takes for the callee to reach a replayed event; none for the method's own
   * events.
   */
  Guesses guessesInCallee();

  /**
   * What the source calls the value, such as {@code name} or {@code find()}; empty if that is not
   * known.
   */
  String nameOf(Value value);

  /** {@link #nameOf} in backquotes, or {@code fallback} for a value with no name. */
  default String quote(Value value, String fallback) {
    String name = nameOf(value);
    return name.isEmpty() ? fallback : '`' + name + '`';
  }

  /**
   * Adds a step that shows in findings {@link Report#about} the value, or about what is derived
   * from it.
   */
  void note(Value value, String message);

  /** Files a finding here. {@code reason} is a phrase that explains the confidence. */
  Report report(Rule rule, Confidence confidence, String reason, String message);

  /**
   * Notes, for {@link Report#onlyIf} and {@link Report#unless}, that some path did what {@code key}
   * stands for.
   */
  void witness(Object key);

  /**
   * Keeps a fact for the end of the program, once for each key in a method. So that it can be
   * cached, it holds only records, lists, enums, strings, numbers and booleans.
   */
  void record(Object key, Supplier<? extends Record> fact);

  /**
   * The path so far, with the notes on {@code subjects}, ending in a step that says {@code ending}.
   */
  List<Step> steps(List<Value> subjects, String ending);
}
