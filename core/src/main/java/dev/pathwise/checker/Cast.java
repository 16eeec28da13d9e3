package dev.pathwise.checker;

import dev.pathwise.state.Value;
import java.util.List;
import java.util.function.UnaryOperator;

/** A cast to the class or array type with the internal name {@code type}. */
public record Cast(Value value, String type) implements Event {
  @Override
  public List<Value> operands() {
    return List.of(value);
  }

  @Override
  public Cast map(UnaryOperator<Value> replace) {
    return new Cast(replace.apply(value), type);
  }
}
