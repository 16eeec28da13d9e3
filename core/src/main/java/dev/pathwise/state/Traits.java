package dev.pathwise.state;

/**
 * Declares a checker's state in one line, as the Clang Static Analyzer's {@code
 * REGISTER_*_WITH_PROGRAMSTATE} macros do.
 *
 * <pre>{@code
 * private static final ListTrait<Lock> HELD = Traits.list("held locks");
 * context.transition(context.state().push(HELD, lock));
 * }</pre>
 *
 * <p>What a trait holds must be immutable and compare by {@code equals}, as records and values do.
 * The name shows in {@code dump --graph}.
 */
public final class Traits {
  private Traits() {}

  public static <T> ListTrait<T> list(String name) {
    return new ListTrait<>(name);
  }

  public static <K, V> MapTrait<K, V> map(String name) {
    return new MapTrait<>(name, false);
  }

  /**
   * A map of facts that matter if they hold on any path, such as taint. When there are too many
   * paths, those that differ in it are joined and keep the entries of both; other traits keep paths
   * apart.
   */
  public static <K, V> MapTrait<K, V> unionMap(String name) {
    return new MapTrait<>(name, true);
  }

  public static <T> SetTrait<T> set(String name) {
    return new SetTrait<>(name);
  }

  public static <T> ValueTrait<T> value(String name, T initial) {
    return new ValueTrait<>(name, initial);
  }
}
