package dev.pathwise.engine;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.CallMatcher;
import dev.pathwise.engine.Registry.Listener;
import dev.pathwise.engine.Summary.Phase;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The subscriptions that match one callee.
 *
 * @param cancels the calls that this one undoes
 */
record Watchers(
    Map<Phase, List<Listener<Call>>> listeners, boolean splits, List<CallMatcher> cancels) {
  private static final Watchers NONE = new Watchers(Map.of(), false, List.of());

  static Watchers of(Callee callee, Registry registry) {
    Map<Phase, List<Listener<Call>>> listeners = new EnumMap<>(Phase.class);
    for (Registry.Watch watch : registry.watches) {
      if (callee.matches(watch.calls())) {
        listeners.computeIfAbsent(watch.phase(), unused -> new ArrayList<>()).add(watch.listener());
      }
    }
    if (listeners.isEmpty()) {
      return NONE;
    }
    List<CallMatcher> cancels = new ArrayList<>();
    for (Registry.Cancellation cancellation : registry.cancellations) {
      if (callee.matches(cancellation.closing())) {
        cancels.add(cancellation.opening());
      }
    }
    return new Watchers(listeners, Iterables.any(registry.splits, callee::matches), cancels);
  }

  boolean isEmpty() {
    return listeners.isEmpty();
  }

  @Nullable List<Listener<Call>> at(Phase phase) {
    return listeners.get(phase);
  }
}
