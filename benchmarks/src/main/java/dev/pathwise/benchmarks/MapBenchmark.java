package dev.pathwise.benchmarks;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.pathwise.adt.CollectionFactory;
import dev.pathwise.adt.PersistentMap;
import dev.pathwise.state.Value;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.Blackhole;
import org.pcollections.HashPMap;
import org.pcollections.HashTreePMap;

/**
 * {@code put} grows a map from empty, keeping every version valid; {@code get} looks up every key;
 * {@code equal} compares two maps built in opposite orders; {@code merge} joins two such maps that
 * then changed one key each, and keeps the entries on which they agree.
 */
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class MapBenchmark extends SizedBenchmark {
  private List<Value> keys;
  private Pair<PersistentMap<Value, Value>> pathwise;
  private Pair<PersistentMap<Value, Value>> pathwiseDiverged;
  private Pair<ImmutableMap<Value, Value>> guava;
  private Pair<ImmutableMap<Value, Value>> guavaDiverged;
  private Pair<HashPMap<Value, Value>> pcollections;
  private Pair<HashPMap<Value, Value>> pcollectionsDiverged;

  @Setup
  public void setUp() {
    keys = symbols();
    List<Value> reversed = Lists.reverse(keys);
    CollectionFactory factory = new CollectionFactory();
    pathwise = new Pair<>(pathwiseOf(factory, keys), pathwiseOf(factory, reversed));
    guava = new Pair<>(guavaOf(keys), guavaOf(reversed));
    pcollections = new Pair<>(pcollectionsOf(keys), pcollectionsOf(reversed));

    Value first = keys.get(0);
    Value last = reversed.get(0);
    Value zero = values.integer(0);
    pathwiseDiverged =
        new Pair<>(pathwise.mine().put(first, zero), pathwise.theirs().put(last, zero));
    guavaDiverged =
        new Pair<>(copyWith(guava.mine(), first, zero), copyWith(guava.theirs(), last, zero));
    pcollectionsDiverged =
        new Pair<>(pcollections.mine().plus(first, zero), pcollections.theirs().plus(last, zero));
  }

  /** With a new factory, so that every node is new and the intern table has to grow. */
  @Benchmark
  public PersistentMap<Value, Value> putPathwise() {
    return pathwiseOf(new CollectionFactory(), keys);
  }

  @Benchmark
  public ImmutableMap<Value, Value> putGuava() {
    return guavaOf(keys);
  }

  @Benchmark
  public HashPMap<Value, Value> putPCollections() {
    return pcollectionsOf(keys);
  }

  @Benchmark
  public void getPathwise(Blackhole sink) {
    for (Value key : keys) {
      sink.consume(pathwise.mine().get(key));
    }
  }

  @Benchmark
  public void getGuava(Blackhole sink) {
    for (Value key : keys) {
      sink.consume(guava.mine().get(key));
    }
  }

  @Benchmark
  public void getPCollections(Blackhole sink) {
    for (Value key : keys) {
      sink.consume(pcollections.mine().get(key));
    }
  }

  @Benchmark
  public boolean equalPathwise() {
    return pathwise.isEqual();
  }

  @Benchmark
  public boolean equalGuava() {
    return guava.isEqual();
  }

  @Benchmark
  public boolean equalPCollections() {
    return pcollections.isEqual();
  }

  /** After the first call the result's nodes are interned already, so none is allocated. */
  @Benchmark
  public PersistentMap<Value, Value> mergePathwise() {
    return pathwiseDiverged.mine().merge(pathwiseDiverged.theirs(), (key, mine, theirs) -> null);
  }

  @Benchmark
  public ImmutableMap<Value, Value> mergeGuava() {
    ImmutableMap.Builder<Value, Value> merged = ImmutableMap.builderWithExpectedSize(size);
    for (Map.Entry<Value, Value> entry : guavaDiverged.mine().entrySet()) {
      if (entry.getValue().equals(guavaDiverged.theirs().get(entry.getKey()))) {
        merged.put(entry);
      }
    }
    return merged.buildOrThrow();
  }

  @Benchmark
  public HashPMap<Value, Value> mergePCollections() {
    HashPMap<Value, Value> merged = pcollectionsDiverged.mine();
    for (Map.Entry<Value, Value> entry : pcollectionsDiverged.mine().entrySet()) {
      if (!entry.getValue().equals(pcollectionsDiverged.theirs().get(entry.getKey()))) {
        merged = merged.minus(entry.getKey());
      }
    }
    return merged;
  }

  private static PersistentMap<Value, Value> pathwiseOf(
      CollectionFactory factory, List<Value> keys) {
    PersistentMap<Value, Value> map = factory.emptyMap();
    for (Value key : keys) {
      map = map.put(key, key);
    }
    return map;
  }

  private static ImmutableMap<Value, Value> guavaOf(List<Value> keys) {
    ImmutableMap<Value, Value> map = ImmutableMap.of();
    for (Value key : keys) {
      map = copyWith(map, key, key);
    }
    return map;
  }

  private static HashPMap<Value, Value> pcollectionsOf(List<Value> keys) {
    HashPMap<Value, Value> map = HashTreePMap.empty();
    for (Value key : keys) {
      map = map.plus(key, key);
    }
    return map;
  }
}
