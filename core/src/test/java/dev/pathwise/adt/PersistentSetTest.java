package dev.pathwise.adt;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class PersistentSetTest {
  private final CollectionFactory factory = new CollectionFactory();

  private PersistentSet<Integer> build(Set<Integer> elements) {
    PersistentSet<Integer> set = factory.emptySet();
    for (Integer element : elements) {
      set = set.add(element);
    }
    return set;
  }

  @Property(seed = "1", tries = 200)
  void behavesLikeAHashSet(
      @ForAll @Size(max = 20) Set<@IntRange(max = 50) Integer> first,
      @ForAll @Size(max = 20) Set<@IntRange(max = 50) Integer> second,
      @ForAll @IntRange(max = 50) int element) {
    PersistentSet<Integer> set = build(first);
    assertThat(set).containsExactlyInAnyOrderElementsOf(first);
    assertThat(set.size()).isEqualTo(first.size());
    assertThat(set.isEmpty()).isEqualTo(first.isEmpty());
    assertThat(set.contains(element)).isEqualTo(first.contains(element));
    assertThat(set.remove(element)).isSameAs(build(Sets.difference(first, Set.of(element))));
    assertThat(set.union(build(second))).isSameAs(build(Sets.union(second, first)));
  }
}
