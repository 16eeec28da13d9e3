package dev.pathwise.benchmarks;

import com.google.common.collect.ImmutableMap;
import dev.pathwise.adt.CollectionFactory;
import dev.pathwise.adt.Interner;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Region;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.pcollections.HashPMap;
import org.pcollections.HashTreePMap;

/**
 * Sixteen paths each write one region of a store and reach a block that has seen an equal state, as
 * they do in a loop. The peers' states are a bare store, without the other parts of a state.
 */
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class StateBenchmark extends SizedBenchmark {
  private static final int PATHS = 16;

  private record Write(Region region, Value value) {}

  private final List<Write> writes = new ArrayList<>();
  private final Interner<ProgramState> states = new Interner<>();
  private final Interner<Map<Region, Value>> stores = new Interner<>();
  private ProgramState pathwise;
  private ImmutableMap<Region, Value> guava;
  private HashPMap<Region, Value> pcollections;

  @Setup
  public void setUp() {
    pathwise = ProgramState.initial(new CollectionFactory(), 4);
    guava = ImmutableMap.of();
    pcollections = HashTreePMap.empty();
    List<Region> regions = new ArrayList<>();
    for (Value symbol : symbols()) {
      Region region = values.element(symbol, "size", null);
      regions.add(region);
      pathwise = pathwise.bind(region, symbol);
      guava = copyWith(guava, region, symbol);
      pcollections = pcollections.plus(region, symbol);
    }
    for (int path = 0; path < PATHS; path++) {
      writes.add(new Write(regions.get(path % size), values.integer(path)));
    }
  }

  @Benchmark
  public int internPathwise() {
    for (Write write : writes) {
      states.intern(pathwise.bind(write.region(), write.value()));
    }
    return states.size();
  }

  @Benchmark
  public int internGuava() {
    for (Write write : writes) {
      stores.intern(copyWith(guava, write.region(), write.value()));
    }
    return stores.size();
  }

  @Benchmark
  public int internPCollections() {
    for (Write write : writes) {
      stores.intern(pcollections.plus(write.region(), write.value()));
    }
    return stores.size();
  }
}
