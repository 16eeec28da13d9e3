package dev.pathwise.checker;

import dev.pathwise.state.Value;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A use of an index, which must be at least zero and below {@code limit}.
 *
 * @param inclusive whether the index may equal the limit, as the ends of a substring may
 * @param member the method that takes the index; empty for an array
 */
public record Indexing(Value index, Value limit, boolean inclusive, String member)
    implements Event {
  @Override
  public List<Value> operands() {
    return List.of(index, limit);
  }

  @Override
  public Indexing map(UnaryOperator<Value> replace) {
    return new Indexing(replace.apply(index), replace.apply(limit), inclusive, member);
  }
}
