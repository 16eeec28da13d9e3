package dev.pathwise.ir;

import org.jspecify.annotations.Nullable;

/** A slot of the method's environment. Variables and temporaries reuse slots. */
public final class Local extends Operand {
  private final int slot;
  private final @Nullable String name;

  public Local(int slot, @Nullable String name) {
    super(Kind.LOCAL);
    this.slot = slot;
    this.name = name;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.LOCAL;
  }

  public int slot() {
    return slot;
  }

  /** The source variable in the slot here; null for a temporary or without debug information. */
  public @Nullable String name() {
    return name;
  }

  @Override
  public String toString() {
    return (name == null ? "%" : name + '%') + slot;
  }
}
