package dev.pathwise.checker;

import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Value;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The data of {@code from} is now part of {@code to}.
 *
 * @param safeFor the rules that it was sanitised for on the way
 */
public record Derivation(Value from, Value to, Set<String> safeFor) {
  /** In {@code safeFor}: the data was searched for, cut at or stripped of path separators. */
  public static final String SEPARATORS_EDITED = "separators edited";

  /**
   * The array, collection, wrapper or object that {@code value} was read out of, whose data it
   * shares; null if there is none.
   */
  public static @Nullable Value containerOf(Value value) {
    if (value instanceof Content content) {
      boolean isPart =
          !(content.region() instanceof ElementRegion element)
              || element.aspect().equals(ElementRegion.ELEMENT);
      return isPart ? content.region().base() : null;
    }
    return value instanceof Operation box
            && (box.op() == Operation.Op.BOX || box.op() == Operation.Op.UNBOX)
        ? box.left()
        : null;
  }
}
