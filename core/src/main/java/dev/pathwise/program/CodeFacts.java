package dev.pathwise.program;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one pass over a method's bytecode finds, without lowering it.
 *
 * @param size the number of bytecode instructions
 * @param lambdaTypes the interfaces that it makes lambdas of
 * @param delegates whether it is a constructor that calls {@code this(...)}
 */
public record CodeFacts(
    int size,
    List<CallSite> calls,
    List<String> instantiated,
    List<String> lambdaTypes,
    List<ResultUse> results,
    List<FieldRead> reads,
    List<FieldWrite> writes,
    boolean delegates) {

  public static final CodeFacts NONE =
      new CodeFacts(0, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), false);

  /** One call whose reference result is used. */
  public record ResultUse(MethodRef method, boolean tested) {}

  /** All of a method's loads of one field. */
  public record FieldRead(FieldRef field, boolean tested) {}

  /**
   * One store.
   *
   * @param onThis whether the object is the method's receiver
   * @param certain whether no path returns without passing it
   */
  public record FieldWrite(FieldRef field, Stored value, boolean onThis, boolean certain) {}

  /**
   * What is plain about a stored value.
   *
   * @param constant a Long or a String
   * @param newType the class of an object or array made on the spot
   * @param length that array's constant length, or -1
   */
  public record Stored(
      boolean isNull, @Nullable Object constant, @Nullable String newType, int length) {
    public static final Stored UNKNOWN = new Stored(false, null, null, -1);
    public static final Stored NULL = new Stored(true, null, null, -1);
  }
}
