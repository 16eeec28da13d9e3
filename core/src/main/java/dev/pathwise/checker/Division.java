package dev.pathwise.checker;

import dev.pathwise.state.Value;
import java.util.List;
import java.util.function.UnaryOperator;

/** An integer division or remainder whose divisor is not known to be other than zero. */
public record Division(Value divisor) implements Event {
  @Override
  public List<Value> operands() {
    return List.of(divisor);
  }

  @Override
  public Division map(UnaryOperator<Value> replace) {
    return new Division(replace.apply(divisor));
  }
}
