package dev.pathwise.state;

import org.jspecify.annotations.Nullable;

/**
 * The key under which a checker keeps a fact in each {@link ProgramState}. Declare one with {@link
 * Traits}.
 */
public abstract sealed class Trait permits ListTrait, MapTrait, SetTrait, ValueTrait {
  private final String name;

  Trait(String name) {
    this.name = name;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other;
  }

  /** By name, so that runs agree. */
  @Override
  public final int hashCode() {
    return name.hashCode();
  }

  @Override
  public final String toString() {
    return name;
  }
}
