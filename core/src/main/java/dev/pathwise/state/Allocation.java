package dev.pathwise.state;

import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Types;
import org.jspecify.annotations.Nullable;

/** An object that the path created: its class is exact, and its fields start as zero. */
public final class Allocation extends Symbol {
  private final long name;
  private final @Nullable Closure closure;

  /** The code that a lambda runs, with {@code captured} values before its own arguments. */
  public record Closure(
      String methodName,
      MethodRef target,
      Dispatch dispatch,
      boolean isConstructor,
      int captured) {}

  Allocation(long name, Sort sort, @Nullable Closure closure) {
    super(Kind.ALLOCATION, Long.hashCode(name * 0x9E3779B97F4A7C15L), sort);
    this.name = name;
    this.closure = closure;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.ALLOCATION;
  }

  /** Its code, if it is a lambda or a method reference. */
  public @Nullable Closure closure() {
    return closure;
  }

  /** Where it arose, as a {@link ValueFactory#name}. */
  public long name() {
    return name;
  }

  @Override
  boolean matches(Value other) {
    return name == ((Allocation) other).name;
  }

  @Override
  public String toString() {
    return "new " + Types.simpleName(sort().type()) + "#" + id();
  }
}
