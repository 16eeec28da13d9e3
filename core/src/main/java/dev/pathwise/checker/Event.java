package dev.pathwise.checker;

import dev.pathwise.state.Value;
import java.util.List;
import java.util.function.UnaryOperator;

/** Something that a path does to values, in the method itself or in a callee. */
public sealed interface Event permits Call, Dereference, Division, Indexing, Cast {
  /** The values concerned, the one most likely to be at fault first. */
  List<Value> operands();

  /** The same event with each value replaced. */
  Event map(UnaryOperator<Value> replace);
}
