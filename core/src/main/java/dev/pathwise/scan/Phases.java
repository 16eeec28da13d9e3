package dev.pathwise.scan;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;

/** The wall time of each phase of a scan. */
final class Phases {
  static final String CACHE = "cache";

  private final Map<String, Duration> times = new LinkedHashMap<>();
  private long start = System.nanoTime();

  /** Charges the time since the last phase ended to {@code name}. */
  void end(String name) {
    long now = System.nanoTime();
    times.put(name, times.getOrDefault(name, Duration.ZERO).plusNanos(now - start));
    start = now;
  }

  Map<String, Duration> times() {
    return times;
  }
}
