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
    return new MapTrait<>(name);
  }

  public static <T> SetTrait<T> set(String name) {
    return new SetTrait<>(name);
  }

  public static <T> ValueTrait<T> value(String name, T initial) {
    return new ValueTrait<>(name, initial);
  }
}
