package dev.pathwise.state;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import org.jspecify.annotations.Nullable;

/**
 * Why a value is, or may well be, a bad one: null, empty, zero or a failed search's -1. Unknown
 * values have no origin.
 *
 * @param source the member that first gave the value, as shown to users; empty for a literal
 * @param callee the analysed method that handed the value to the current one, if any
 * @param field the field that the value was last read from in a callee, if any
 * @param conditions the {@link Condition} bits that the callees' paths rest on and the caller has
 *     not settled
 */
public record Origin(
    Cause cause,
    String source,
    Trace trace,
    @Nullable MethodRef callee,
    @Nullable FieldRef field,
    int conditions) {

  /** Where the value first came from. */
  public enum Cause {
    LITERAL,
    /** A field or element of a new object that nothing has set. */
    UNSET,
    /** The code compared the value with null. */
    TEST,
    ANNOTATION,
    /** A library method that gives it in ordinary use. */
    MODEL,
    /** A library method that can give it, though callers usually know that it will not. */
    RARE_MODEL,
    /** A map lookup for a key that is known to be absent. */
    ABSENT_KEY
  }

  /** Something that must hold inside a callee for it to produce the value. */
  public enum Condition {
    /** An argument is null, which nothing suggests. */
    NULL_ARGUMENT,
    /** A number, flag or type that the caller passes has some value. */
    ARGUMENT,
    /** An object is in some state. */
    STATE,
    /** A test of something that the caller cannot see goes one way. */
    HIDDEN,
    /** An exception is thrown and caught. */
    EXCEPTION,
    /** A virtual call reaches one of several methods. */
    DISPATCH,
    /** A branch is taken that joined paths may have ruled out. */
    DOUBT;

    public int bit() {
      return 1 << ordinal();
    }
  }

  /** A value that arises in the current method. */
  public static Origin of(Cause cause, String source, Trace trace) {
    return new Origin(cause, source, trace, null, null, 0);
  }

  /**
   * Packs the conditions that no caller can settle with those that one may, which are worked out
   * afresh at each call.
   */
  public static int conditions(int lasting, int pending) {
    return lasting | (pending << Byte.SIZE);
  }

  /** The conditions that no caller can settle. */
  public int settledConditions() {
    return conditions & 0xFF;
  }

  public boolean restsOn(Condition condition) {
    return ((conditions | (conditions >> Byte.SIZE)) & condition.bit()) != 0;
  }
}
