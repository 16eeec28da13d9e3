package dev.pathwise.benchmarks;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.collect.ImmutableMap;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What the benchmarks share: the engine's sizes and values, and the launcher's JVM options. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(NANOSECONDS)
@Warmup(iterations = 2, time = 250, timeUnit = MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-XX:TieredStopAtLevel=1", "-XX:+UseParallelGC", "-XX:MaxNewSize=64m"})
public abstract class SizedBenchmark {
  @Param({"4", "16", "64"})
  int size;

  final ValueFactory values = new ValueFactory();

  /** As many distinct symbols as {@link #size}. */
  final List<Value> symbols() {
    List<Value> symbols = new ArrayList<>();
    for (int site = 0; site < size; site++) {
      symbols.add(values.conjure(ValueFactory.name(site, 0), Sort.OBJECT));
    }
    return symbols;
  }

  /** Guava's way to update an immutable map. */
  static <K, V> ImmutableMap<K, V> copyWith(ImmutableMap<K, V> map, K key, V value) {
    return ImmutableMap.<K, V>builderWithExpectedSize(map.size() + 1)
        .putAll(map)
        .put(key, value)
        .buildKeepingLast();
  }
}
