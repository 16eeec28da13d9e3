package dev.pathwise.state;

import com.google.common.collect.ImmutableSet;
import org.jspecify.annotations.Nullable;

/**
 * A symbol whose data went into another value.
 *
 * @param safeFor the rules that the data was sanitised for on the way
 */
public record Ingredient(Symbol symbol, ImmutableSet<String> safeFor) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ingredient that
        && symbol.equals(that.symbol)
        && safeFor.equals(that.safeFor);
  }

  @Override
  public int hashCode() {
    return symbol.hashCode() + safeFor.size();
  }
}
