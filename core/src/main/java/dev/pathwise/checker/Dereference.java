package dev.pathwise.checker;

import dev.pathwise.state.Value;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A use of a value that fails if it is null. Values known not to be null raise none.
 *
 * @param member the method or field concerned; empty if there is none
 */
public record Dereference(Value value, Use use, String member) implements Event {

  /** How the value is used. */
  public enum Use {
    CALL,
    FIELD,
    ARRAY,
    UNBOX,
    THROW,
    LOCK,
    /** It is passed to a method that rejects null. */
    ARGUMENT,
    /** It is taken out of an {@code Optional}, in which null stands for nothing. */
    UNWRAP
  }

  @Override
  public List<Value> operands() {
    return List.of(value);
  }

  @Override
  public Dereference map(UnaryOperator<Value> replace) {
    return new Dereference(replace.apply(value), use, member);
  }
}
