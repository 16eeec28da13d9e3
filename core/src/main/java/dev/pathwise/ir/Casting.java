package dev.pathwise.ir;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** LLVM's casting operators, for IR nodes, values and regions alike. */
public final class Casting {
  /** For each class of node, the kinds that its {@code classof} accepts. */
  private static final ClassValue<boolean[]> ACCEPTED =
      new ClassValue<>() {
        @Override
        protected boolean[] computeValue(Class<?> type) {
          return probe(type);
        }
      };

  private Casting() {}

  /** Whether the node is of the given class. */
  @SuppressWarnings("EnumOrdinal")
  public static boolean isa(Kinded node, Class<? extends Kinded> type) {
    return ACCEPTED.get(type)[node.kind().ordinal()];
  }

  /** As {@link #isa}, but false for null. */
  public static boolean isaAndNonNull(@Nullable Kinded node, Class<? extends Kinded> type) {
    return node != null && isa(node, type);
  }

  /** The node as the given class; throws {@link ClassCastException} if it is of another. */
  public static <T extends Kinded> T cast(Kinded node, Class<T> type) {
    if (!isa(node, type)) {
      throw new ClassCastException(node.kind() + " is not a kind of " + type.getSimpleName());
    }
    return type.cast(node);
  }

  /** As {@link #cast}, but null for null. */
  public static <T extends Kinded> @Nullable T castOrNull(@Nullable Kinded node, Class<T> type) {
    return node == null ? null : cast(node, type);
  }

  /** The node as the given class, or null if it is of another. */
  public static <T extends Kinded> @Nullable T dynCast(Kinded node, Class<T> type) {
    return isa(node, type) ? type.cast(node) : null;
  }

  /** As {@link #dynCast}, but null for null. */
  public static <T extends Kinded> @Nullable T dynCastOrNull(@Nullable Kinded node, Class<T> type) {
    return node == null ? null : dynCast(node, type);
  }

  private record Probe(Kind kind) implements Kinded {}

  private static boolean[] probe(Class<?> type) {
    Kind[] kinds = Kind.values();
    boolean[] accepted = new boolean[kinds.length];
    try {
      Method classof = type.getDeclaredMethod("classof", Kinded.class);
      classof.setAccessible(true);
      for (int i = 0; i < kinds.length; i++) {
        accepted[i] = (Boolean) classof.invoke(null, new Probe(kinds[i]));
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(type.getName() + " has no usable classof(Kinded)", e);
    }
    return accepted;
  }
}
