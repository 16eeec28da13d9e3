package dev.pathwise.program;

import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers a function's results, null included. A hit takes no lock, and the function may use the
 * memo itself. Threads that race may both compute, but all see the same result.
 */
final class Memo<K, V> {
  private final ConcurrentMap<K, Optional<V>> results = new ConcurrentHashMap<>();
  private final Function<K, @Nullable V> function;

  Memo(Function<K, @Nullable V> function) {
    this.function = function;
  }

  @Nullable V get(K key) {
    Optional<V> result = results.get(key);
    if (result == null) {
      Optional<V> computed = Optional.ofNullable(function.apply(key));
      Optional<V> earlier = results.putIfAbsent(key, computed);
      result = earlier == null ? computed : earlier;
    }
    return result.orElse(null);
  }
}
