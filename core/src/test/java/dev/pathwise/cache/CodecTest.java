package dev.pathwise.cache;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.pathwise.engine.MethodResult;
import dev.pathwise.finding.Place;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Range;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class CodecTest {
  private enum Colour {
    RED,
    GREEN
  }

  private sealed interface Tree {}

  private record Leaf(String text) implements Tree {}

  private record Fork(Tree left, @Nullable Tree right) implements Tree {}

  private record Sample(
      long number,
      double real,
      char letter,
      boolean flag,
      @Nullable Integer boxed,
      Colour colour,
      Set<String> words,
      Map<Colour, List<Long>> table,
      Range range,
      Tree tree) {}

  private record Facts(List<Record> facts) {}

  private record Pair(String name, Leaf body) {}

  private record Disguise(List<Pair> facts) {}

  private record Values(List<Value> values) {}

  private final Codec codec = new Codec().withFactsOf(List.of(CodecTest.class));

  private static Tree tree(Random random, int depth) {
    if (depth == 0) {
      return new Leaf(String.valueOf((char) random.nextInt(1 << 16)).repeat(random.nextInt(3)));
    }
    return new Fork(tree(random, depth - 1), random.nextBoolean() ? null : tree(random, depth - 1));
  }

  private static Sample sample(Random random) {
    return new Sample(
        random.nextLong() >> random.nextInt(64),
        random.nextGaussian(),
        (char) random.nextInt(1 << 16),
        random.nextBoolean(),
        random.nextBoolean() ? null : Integer.valueOf(random.nextInt(3) - 1),
        Colour.values()[random.nextInt(2)],
        ImmutableSet.of("b", "\ud800", "a"),
        ImmutableMap.of(Colour.GREEN, List.of(Long.MIN_VALUE, 0L), Colour.RED, List.of()),
        Range.of(random.nextInt()).complement(),
        tree(random, random.nextInt(5)));
  }

  @Test
  void recordsComeBackEqual() throws IOException {
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      Sample sample = sample(random);
      Sample back = codec.decode(Sample.class, codec.encode(sample));
      assertThat(back).isEqualTo(sample);
      assertThat(back.words()).containsExactlyElementsOf(sample.words());
    }
  }

  @Test
  void theBytesDoNotDependOnSharing() {
    Leaf leaf = new Leaf("a");
    assertThat(codec.encode(new Fork(leaf, leaf)))
        .isEqualTo(codec.encode(new Fork(leaf, new Leaf("a"))));
  }

  @Test
  void sharedPartsAreWrittenOnce() {
    Fork tree = new Fork(new Leaf(""), null);
    for (int i = 0; i < 100; i++) {
      tree = new Fork(tree, tree);
    }
    assertThat(codec.encode(tree).length).isLessThan(2000);
  }

  @Test
  void valuesKeepTheirIdsSortsAndOrigins() throws IOException {
    ValueFactory factory = new ValueFactory();
    FieldRef field = new FieldRef("A", "f", "I");
    factory.string("not stored");
    Value self = factory.parameter(0, Sort.instance("A", true));
    Value nothing = factory.nullValue(7);
    Trace trace = Trace.of(new Place("here", "A", "A.java", "m", 3), "%s", "x", null, null);
    factory.explain(nothing, Origin.of(Origin.Cause.LITERAL, "", trace));
    Value held = factory.content(factory.field(self, field, true), 0, Sort.SIZE);
    List<Value> values =
        List.of(
            factory.operation(Operation.Op.ADD, held, factory.integer(1), "", Sort.INT),
            factory.content(factory.element(self, ElementRegion.ELEMENT, held), 2, Sort.OBJECT),
            factory.content(factory.field(null, field, false), 0, Sort.INT),
            factory.conjure(9, Sort.LONG),
            factory.allocate(9, Sort.STRING, null),
            factory.enumConstant(field, 1, 2),
            factory.classLiteral("A"),
            factory.string("text"),
            factory.integer(1),
            held,
            nothing,
            self);

    List<Value> back = codec.decode(Values.class, codec.encode(new Values(values))).values();
    assertThat(back).isEqualTo(values);
    assertThat(back).usingRecursiveComparison().ignoringFields("operand").isEqualTo(values);
    assertThat(((Operation) back.get(0)).left()).isSameAs(back.get(9));
  }

  @Test
  void aFactIsBuiltOnlyIfItIsARecordOfAChecker() throws IOException {
    Facts facts = new Facts(List.of(new Leaf("a")));
    assertThat(codec.decode(Facts.class, named(Leaf.class))).isEqualTo(facts);
    assertThat(codec.decode(Facts.class, codec.encode(facts))).isEqualTo(facts);

    for (Class<?> other : List.of(StringBuilder.class, CodecTest.class, MethodResult.class)) {
      assertThatThrownBy(() -> codec.decode(Facts.class, named(other)))
          .hasRootCauseMessage(other.getName() + " is no checker's record");
    }
  }

  /** The bytes of a fact that names {@code type}. */
  private byte[] named(Class<?> type) {
    return codec.encode(new Disguise(List.of(new Pair(type.getName(), new Leaf("a")))));
  }

  @Test
  void damagedBytesGiveTheExpectedTypeOrAnIoException() {
    Random random = new Random(2);
    int refused = 0;
    for (int i = 0; i < 2000; i++) {
      byte[] bytes = codec.encode(sample(random));
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      try {
        assertThat(codec.decode(Sample.class, bytes)).isNotNull();
      } catch (IOException e) {
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }
}
