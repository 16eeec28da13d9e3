package dev.pathwise.ir;

import org.jspecify.annotations.Nullable;

/** A field as an instruction names it. The owner may only inherit it. */
public final class FieldRef {
  private final String owner;
  private final String name;
  private final String descriptor;
  private final int hash;

  public FieldRef(String owner, String name, String descriptor) {
    this.owner = owner;
    this.name = name;
    this.descriptor = descriptor;
    this.hash = (owner.hashCode() * 31 + name.hashCode()) * 31 + descriptor.hashCode();
  }

  public String owner() {
    return owner;
  }

  public String name() {
    return name;
  }

  public String descriptor() {
    return descriptor;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof FieldRef that
            && hash == that.hash
            && owner.equals(that.owner)
            && name.equals(that.name)
            && descriptor.equals(that.descriptor));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return owner + '.' + name;
  }
}
