package dev.pathwise.checker;

import dev.pathwise.ir.Instruction;
import dev.pathwise.state.Value;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The things that a checker can ask to be told. */
public interface Subscriptions {
  /** The program under analysis. */
  ProgramFacts program();

  /**
   * Whether some scanned method makes a matching call, or has an annotation whose model matches.
   */
  boolean isUsed(CallMatcher calls);

  /**
   * Before a matching call: the place to report a wrong one. If its arguments come from the caller,
   * the callback runs again in the callers, where more is known of them; changes to the state are
   * then dropped.
   */
  void beforeCall(CallMatcher calls, Callback<Call> callback);

  /**
   * After a matching call returns: the place to change the state. It is replayed in each caller
   * that can see one of the call's values.
   */
  void afterCall(CallMatcher calls, Callback<Call> callback);

  /** As {@link #afterCall}, for a call that throws. */
  void afterFailedCall(CallMatcher calls, Callback<Call> callback);

  /**
   * As {@link #afterCall}, for a call that matters only by its {@link Call#product}: it is replayed
   * only in callers that can see that.
   */
  void produced(CallMatcher calls, Callback<Call> callback);

  /**
   * Splits the path after a matching call, so that callbacks know whether its result is true or
   * non-null.
   */
  void splitOnResult(CallMatcher calls);

  /**
   * Declares that a {@code closing} call undoes the last {@code opening} call on its receiver, so
   * that callers need be told of neither.
   */
  void cancelling(CallMatcher opening, CallMatcher closing);

  /**
   * Before an operation that can fail, such as a {@link Dereference}. It is replayed as {@link
   * #beforeCall} is.
   */
  <E extends Event> void before(Class<E> type, Callback<E> callback);

  /** Before each instruction of the type in the method itself; never replayed. */
  <I extends Instruction> void instruction(Class<I> type, Callback<I> callback);

  /** After the path takes one side of a branch whose other side could also run. */
  void assumption(Callback<Assumption> callback);

  /**
   * When values may have become unreachable; the predicate accepts those that have. It runs only
   * while some trait is set.
   */
  void deadSymbols(Callback<Predicate<Value>> callback);

  /** When code that is not analysed gets hold of a value that a trait has mentioned. */
  void escape(Callback<Value> callback);

  /**
   * When one value's data goes into another: by concatenation, an array store or a library model.
   */
  void derivation(Callback<Derivation> callback);

  /** At the start of a method, with its arguments, the receiver first. */
  void methodEntry(Callback<List<Value>> callback);

  /** When a path returns or throws out of the method. */
  void methodExit(Callback<MethodExit> callback);

  /** Once, after every method, to draw conclusions from what {@link CheckerContext#record} kept. */
  void endOfProgram(Consumer<ProgramContext> callback);
}
