package dev.pathwise.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One fact about a method.
 *
 * @param slots the values it speaks of: {@link #THIS}, {@link #RETURN}, or a declared parameter
 *     counted from 0. Defaults are filled in, and every slot exists in the method.
 * @param words its other operands, with classes as internal names
 */
public record Effect(EffectKind kind, List<Integer> slots, List<String> words) {
  /** The receiver; in a constructor, the new object. */
  public static final int THIS = -1;

  /** The result. */
  public static final int RETURN = -2;

  public Effect {
    slots = List.copyOf(slots);
    words = List.copyOf(words);
  }

  public int slot(int index) {
    return slots.get(index);
  }

  public String word(int index) {
    return words.get(index);
  }

  // Written out because the first call of a record's generated methods slows a cold start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Effect effect
        && kind == effect.kind
        && slots.equals(effect.slots)
        && words.equals(effect.words);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.keyword(), slots, words);
  }

  /** The effect much as a model file spells it. */
  @Override
  public String toString() {
    List<String> parts = new ArrayList<>(words);
    parts.add(0, kind.keyword());
    for (int slot : slots) {
      parts.add(slot == THIS ? "this" : slot == RETURN ? "return" : Integer.toString(slot));
    }
    if (kind == EffectKind.FLOWS) {
      parts.add(parts.size() - 1, "->");
    }
    return String.join(" ", parts);
  }
}
