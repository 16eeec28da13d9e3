package dev.pathwise.adt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PersistentMapTest {
  private record Key(int id) implements Numbered {}

  private record OtherKey(int id) implements Numbered {}

  /** "Aa" and "BB" have one hash code, so both keys and values collide. */
  private static final List<String> WORDS = List.of("Aa", "BB", "c");

  private final CollectionFactory factory = new CollectionFactory();

  @Provide
  Arbitrary<Object> keys() {
    return Arbitraries.oneOf(
        Arbitraries.integers().between(0, 40).map(Key::new),
        Arbitraries.integers().greaterOrEqual(0).map(Key::new),
        Arbitraries.of(WORDS));
  }

  @Provide
  Arbitrary<List<Object>> keyLists() {
    return keys().list().ofMaxSize(60);
  }

  @Provide
  Arbitrary<Map<Object, String>> contents() {
    return Arbitraries.maps(keys(), Arbitraries.of(WORDS)).ofMaxSize(30);
  }

  private PersistentMap<Object, String> build(Map<Object, String> contents) {
    PersistentMap<Object, String> map = factory.emptyMap();
    for (Map.Entry<Object, String> entry : contents.entrySet()) {
      map = map.put(entry.getKey(), entry.getValue());
    }
    return map;
  }

  @Property(seed = "1", tries = 200)
  void behavesLikeAHashMap(@ForAll("keyLists") List<Object> keys, @ForAll long seed) {
    Random random = new Random(seed);
    Map<Object, String> expected = new HashMap<>();
    PersistentMap<Object, String> map = factory.emptyMap();
    for (int step = 0; step < keys.size() * 2; step++) {
      Object key = keys.get(random.nextInt(keys.size()));
      String value = WORDS.get(random.nextInt(WORDS.size()));
      assertThat(map.get(key)).isEqualTo(expected.get(key));
      PersistentMap<Object, String> before = map;
      boolean removes = random.nextInt(3) == 0;
      map = removes ? map.remove(key) : map.put(key, new String(value.toCharArray()));
      boolean changed =
          removes ? expected.remove(key) != null : !value.equals(expected.put(key, value));
      assertThat(map.equals(before)).isEqualTo(!changed);
      assertThat(map.size()).isEqualTo(expected.size());
    }
    Map<Object, String> actual = new HashMap<>();
    map.forEach(actual::put);
    assertThat(actual).isEqualTo(expected);
    assertThat(map).isSameAs(build(expected));
  }

  @Property(seed = "2", tries = 200)
  void removeIfAndAnyMatchAgreeWithFiltering(@ForAll("contents") Map<Object, String> contents) {
    PersistentMap<Object, String> map = build(contents);
    assertThat(map.anyMatch((key, value) -> value.equals("c")))
        .isEqualTo(contents.containsValue("c"));
    Map<Object, String> kept = new HashMap<>(contents);
    kept.values().removeIf("c"::equals);
    assertThat(map.removeIf((key, value) -> value.equals("c"))).isSameAs(build(kept));
  }

  @Property(seed = "3", tries = 400)
  void mergeAsksAboutExactlyTheDifferingKeysInOrder(
      @ForAll("contents") Map<Object, String> mine,
      @ForAll("contents") Map<Object, String> changes,
      @ForAll boolean related) {
    Map<Object, String> theirs = new HashMap<>(related ? mine : Map.of());
    theirs.putAll(changes);
    Map<Object, String> both = new HashMap<>(mine);
    both.putAll(theirs);
    Merger<Object, String> merger = (key, a, b) -> key.hashCode() % 3 == 0 ? null : a + "|" + b;
    List<List<Object>> differences = new ArrayList<>();
    for (Object key : build(both).keys()) {
      if (!Objects.equals(mine.get(key), theirs.get(key))) {
        differences.add(Arrays.asList(key, mine.get(key), theirs.get(key)));
        both.compute(key, (same, old) -> merger.merge(key, mine.get(key), theirs.get(key)));
      }
    }

    List<List<Object>> seen = new ArrayList<>();
    build(mine).forEachDifference(build(theirs), (key, a, b) -> seen.add(Arrays.asList(key, a, b)));

    assertThat(seen).isEqualTo(differences);
    assertThat(build(mine).merge(build(theirs), merger)).isSameAs(build(both));
  }

  @Example
  void iteratesNumberedKeysByIdThenOthersByFirstUse() {
    PersistentMap<Object, String> map = factory.emptyMap();
    List<Object> keys = List.of("z", new Key(Integer.MAX_VALUE), "a", new Key(9), new Key(0));
    for (Object key : keys) {
      map = map.put(key, "");
    }
    assertThat(map.keys())
        .containsExactly(new Key(0), new Key(9), new Key(Integer.MAX_VALUE), "z", "a");
  }

  @Example
  void keysOfTwoKindsShareAnIdOnlyInSeparateMaps() {
    PersistentMap<Object, String> first = build(Map.of(new Key(1), "x"));
    PersistentMap<Object, String> second = build(Map.of(new OtherKey(1), "x"));
    assertThat(second.keys()).containsExactly(new OtherKey(1));
    assertThat(first.containsKey(new OtherKey(1))).isFalse();
    assertThat(first.remove(new OtherKey(1))).isSameAs(first);
    assertThatThrownBy(() -> first.put(new OtherKey(1), "y"))
        .hasMessageContaining("share the id 1");
  }

  @Example
  void refusesNegativeIdsAndForeignMaps() {
    assertThatThrownBy(() -> build(Map.of(new Key(-1), "x"))).hasMessageContaining("negative id");
    assertThatThrownBy(
            () -> build(Map.of()).merge(new CollectionFactory().emptyMap(), (key, a, b) -> a))
        .hasMessageContaining("different factories");
  }
}
