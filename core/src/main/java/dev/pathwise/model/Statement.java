package dev.pathwise.model;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An effect as a line states it, before it is fitted to one method.
 *
 * @param cancels whether it was written {@code not KIND}
 */
record Statement(EffectKind kind, boolean cancels, List<Integer> slots, List<String> words) {
  /** Stands for every reference parameter. */
  static final int ARGS = -3;

  /** The effect on this method, or null if the method lacks its slots or has the wrong types. */
  @Nullable Effect fit(Signature method) {
    char result = method.code(Effect.RETURN);
    if (!kind.result.accepts(result) || !makesSense(method)) {
      return null;
    }
    if (kind == EffectKind.RANGE) {
      return fitRange(result);
    }
    List<Integer> fitted = fitSlots(method);
    return fitted == null ? null : new Effect(kind, fitted, words);
  }

  private boolean makesSense(Signature method) {
    return switch (kind) {
      case RETURNS, OR_ELSE -> method.code(slots.get(0)) == method.code(Effect.RETURN);
      case NONNULL_FOR -> method.code(0) == 'L';
      case NEW_EMPTY -> method.isConstructor();
      case WRAPS -> method.isConstructor() || method.code(Effect.RETURN) == 'L';
      default -> true;
    };
  }

  private @Nullable List<Integer> fitSlots(Signature method) {
    if (kind.operands.listsSlots()) {
      return fitList(method);
    }
    List<Integer> wanted = slots;
    if (slots.isEmpty() && kind.operands == Operands.OPTIONAL_SLOT) {
      boolean ofReceiver = kind == EffectKind.CLOSES || method.isConstructor();
      wanted = List.of(ofReceiver ? Effect.THIS : Effect.RETURN);
    }
    for (int i = 0; i < wanted.size(); i++) {
      if (!(i == 0 ? kind.firstSlot : kind.laterSlots).accepts(method.code(wanted.get(i)))) {
        return null;
      }
    }
    return wanted;
  }

  private @Nullable List<Integer> fitList(Signature method) {
    boolean hasTarget = kind.operands == Operands.FLOW;
    Set<Integer> fitted = new LinkedHashSet<>();
    for (int written : hasTarget ? slots.subList(0, slots.size() - 1) : slots) {
      int last = written == ARGS ? method.parameters().size() - 1 : written;
      for (int slot = written == ARGS ? 0 : written; slot <= last; slot++) {
        if (kind.firstSlot.accepts(method.code(slot))) {
          fitted.add(slot);
        }
      }
    }
    if (!hasTarget) {
      return fitted.isEmpty() ? null : new ArrayList<>(fitted);
    }
    Integer target = slots.get(slots.size() - 1);
    fitted.remove(target);
    if (fitted.isEmpty() || !kind.laterSlots.accepts(method.code(target))) {
      return null;
    }
    List<Integer> flow = new ArrayList<>(fitted);
    flow.add(target);
    return flow;
  }

  /** Narrows the bounds to those of the result's type. */
  private @Nullable Effect fitRange(char result) {
    long max =
        switch (result) {
          case 'B' -> Byte.MAX_VALUE;
          case 'S' -> Short.MAX_VALUE;
          case 'C' -> Character.MAX_VALUE;
          case 'I' -> Integer.MAX_VALUE;
          default -> Long.MAX_VALUE;
        };
    long low = Math.max(Long.parseLong(words.get(0)), result == 'C' ? 0 : -max - 1);
    long high = Math.min(Long.parseLong(words.get(1)), max);
    return low > high
        ? null
        : new Effect(kind, List.of(), List.of(Long.toString(low), Long.toString(high)));
  }
}
