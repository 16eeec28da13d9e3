package dev.pathwise.state;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RangeTest {
  private static final List<Long> INTS = around(0, Integer.MIN_VALUE + 3, Integer.MAX_VALUE - 3);
  private static final List<Long> LONGS =
      around(0, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE + 3, Long.MAX_VALUE - 3);

  private static List<Long> around(long... centres) {
    return LongStream.of(centres)
        .flatMap(centre -> LongStream.rangeClosed(centre - 3, centre + 3))
        .boxed()
        .toList();
  }

  /** Few enough that two together stay under the limit on intervals, and so exact. */
  @Provide
  Arbitrary<Set<Long>> few() {
    return Arbitraries.of(LONGS).set().ofMaxSize(4);
  }

  @Provide
  Arbitrary<Set<Long>> fewInts() {
    return Arbitraries.of(INTS).set().ofMaxSize(4);
  }

  @Provide
  Arbitrary<Set<Long>> many() {
    return Arbitraries.of(LONGS).set().ofMinSize(10).ofMaxSize(25);
  }

  @Provide
  Arbitrary<Long> edge() {
    return Arbitraries.of(LONGS);
  }

  private static Range rangeOf(Collection<Long> members) {
    return members.stream().map(Range::of).reduce(Range.EMPTY, Range::union);
  }

  private static Set<Long> members(Range range) {
    return LONGS.stream().filter(range::contains).collect(Collectors.toSet());
  }

  @Property(seed = "1", tries = 500)
  void behavesLikeASetOfLongs(@ForAll("few") Set<Long> a, @ForAll("few") Set<Long> b) {
    Range first = rangeOf(a);
    Range second = rangeOf(b);
    assertThat(members(first)).isEqualTo(a);
    assertThat(first.isEmpty()).isEqualTo(a.isEmpty());
    assertThat(first.isSingle()).isEqualTo(a.size() == 1);
    assertThat(first.covers(second)).isEqualTo(a.containsAll(b));
    assertThat(members(first.union(second))).isEqualTo(Sets.union(a, b));
    assertThat(members(first.intersect(second))).isEqualTo(Sets.intersection(a, b));
    assertThat(members(first.intersect(second.complement()))).isEqualTo(Sets.difference(a, b));
    if (!a.isEmpty()) {
      assertThat(first.min()).isEqualTo(Collections.min(a));
      assertThat(first.max()).isEqualTo(Collections.max(a));
    }
  }

  @Property(seed = "2", tries = 300)
  void equalSetsAreEqualRanges(@ForAll("few") Set<Long> a, @ForAll("few") Set<Long> b) {
    Range first = rangeOf(a);
    assertThat(first.union(rangeOf(b)))
        .isEqualTo(rangeOf(b).union(first))
        .hasSameHashCodeAs(rangeOf(Sets.union(b, a)));
    assertThat(first.complement().complement()).isEqualTo(first);
    assertThat(first.union(first.complement())).isEqualTo(Range.LONG);
  }

  @Property(seed = "3", tries = 300)
  void tooManyIntervalsLoseGapsButNoMember(
      @ForAll("many") Set<Long> a, @ForAll("many") Set<Long> b) {
    Range first = rangeOf(a);
    assertThat(members(first.union(rangeOf(b)))).containsAll(Sets.union(a, b));
    assertThat(members(first.intersect(rangeOf(b)))).containsAll(Sets.intersection(a, b));
    assertThat(LONGS)
        .allMatch(value -> first.contains(value) || first.complement().contains(value));
  }

  @Property(seed = "4", tries = 500)
  void addingWrapsAsLongsDo(@ForAll("few") Set<Long> set, @ForAll("edge") long offset) {
    assertThat(rangeOf(set).plusWrapping(offset, true))
        .isEqualTo(rangeOf(set.stream().map(value -> value + offset).toList()));
    assertThat(Range.LONG.plusWrapping(offset, true)).isEqualTo(Range.LONG);
  }

  @Property(seed = "5", tries = 500)
  void addingWrapsAsIntsDo(@ForAll("fewInts") Set<Long> set, @ForAll("edge") long offset) {
    assertThat(rangeOf(set).plusWrapping(offset, false))
        .isEqualTo(rangeOf(set.stream().map(value -> (long) (int) (value + offset)).toList()));
    assertThat(Range.INT.plusWrapping(offset, false)).isEqualTo(Range.INT);
  }
}
