package dev.pathwise.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that the models say about one method. Immutable. */
public final class Model {
  /** The model of a method that no file mentions. */
  public static final Model NONE = new Model(List.of());

  private final List<Effect> effects;
  private final EnumSet<EffectKind> kinds = EnumSet.noneOf(EffectKind.class);

  private Model(List<Effect> effects) {
    this.effects = effects;
    for (Effect effect : effects) {
      kinds.add(effect.kind());
    }
  }

  /** A model with just these effects. */
  public static Model of(Collection<Effect> effects) {
    return effects.isEmpty() ? NONE : new Model(List.copyOf(effects));
  }

  public boolean has(EffectKind kind) {
    return kinds.contains(kind);
  }

  /** The effects of one kind, those of the nearest class first. */
  public List<Effect> all(EffectKind kind) {
    if (!has(kind)) {
      return List.of();
    }
    List<Effect> matching = new ArrayList<>(2);
    for (Effect effect : effects) {
      if (effect.kind() == kind) {
        matching.add(effect);
      }
    }
    return matching;
  }

  public @Nullable Effect first(EffectKind kind) {
    if (has(kind)) {
      for (int i = 0; i < effects.size(); i++) {
        if (effects.get(i).kind() == kind) {
          return effects.get(i);
        }
      }
    }
    return null;
  }

  /** The effects of all kinds. */
  public List<Effect> effects() {
    return effects;
  }

  public boolean isEmpty() {
    return effects.isEmpty();
  }

  @Override
  public String toString() {
    return effects.toString();
  }
}
