package dev.pathwise.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method as a call site names it. The owner may only inherit it. */
public final class MethodRef {
  private final String owner;
  private final String name;
  private final String descriptor;
  private final int hash;

  // Computed on first use. Both are immutable, so a race only repeats the work.
  private @Nullable List<String> parameterTypes;
  private @Nullable String returnType;

  public MethodRef(String owner, String name, String descriptor) {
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

  /** The descriptors of the parameters, without the receiver. */
  public List<String> parameterTypes() {
    List<String> types = parameterTypes;
    if (types == null) {
      types = Types.parameterTypes(descriptor);
      parameterTypes = types;
    }
    return types;
  }

  /** The descriptor of the result. */
  public String returnType() {
    String type = returnType;
    if (type == null) {
      type = Types.returnType(descriptor);
      returnType = type;
    }
    return type;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof MethodRef that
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
    return owner + '.' + name + descriptor;
  }
}
