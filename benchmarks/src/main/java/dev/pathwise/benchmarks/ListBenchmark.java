package dev.pathwise.benchmarks;

import com.google.common.collect.ImmutableList;
import dev.pathwise.adt.CollectionFactory;
import dev.pathwise.adt.PersistentList;
import dev.pathwise.state.Value;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.pcollections.ConsPStack;

/**
 * {@code push} grows a list from empty, keeping every version valid; {@code equal} compares two
 * lists that were built apart.
 */
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class ListBenchmark extends SizedBenchmark {
  private List<Value> elements;
  private Pair<PersistentList<Value>> pathwise;
  private Pair<ImmutableList<Value>> guava;
  private Pair<ConsPStack<Value>> pcollections;

  @Setup
  public void setUp() {
    elements = symbols();
    CollectionFactory factory = new CollectionFactory();
    pathwise = new Pair<>(pushAll(factory), pushAll(factory));
    guava = new Pair<>(pushGuava(), pushGuava());
    pcollections = new Pair<>(pushPCollections(), pushPCollections());
  }

  /** With a new factory, so that every cell is new and the intern table has to grow. */
  @Benchmark
  public PersistentList<Value> pushPathwise() {
    return pushAll(new CollectionFactory());
  }

  @Benchmark
  public ImmutableList<Value> pushGuava() {
    ImmutableList<Value> list = ImmutableList.of();
    for (Value element : elements) {
      list =
          ImmutableList.<Value>builderWithExpectedSize(list.size() + 1)
              .addAll(list)
              .add(element)
              .build();
    }
    return list;
  }

  @Benchmark
  public ConsPStack<Value> pushPCollections() {
    ConsPStack<Value> list = ConsPStack.empty();
    for (Value element : elements) {
      list = list.plus(element);
    }
    return list;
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

  private PersistentList<Value> pushAll(CollectionFactory factory) {
    PersistentList<Value> list = factory.emptyList();
    for (Value element : elements) {
      list = list.push(element);
    }
    return list;
  }
}
