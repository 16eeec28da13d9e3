package dev.pathwise.adt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class InternerTest {
  @Property(seed = "1", tries = 10)
  void returnsTheFirstEqualInstanceAsItGrows(@ForAll long seed) {
    Random random = new Random(seed);
    Interner<List<Integer>> interner = new Interner<>();
    Map<List<Integer>, List<Integer>> firstSeen = new HashMap<>();
    for (int step = 0; step < 6000; step++) {
      // Pairs such as (0, 31) and (1, 0) share a hash code.
      List<Integer> candidate = List.of(random.nextInt(80), random.nextInt(80));
      firstSeen.putIfAbsent(candidate, candidate);
      assertThat(interner.intern(candidate)).isSameAs(firstSeen.get(candidate));
    }
    assertThat(interner.size()).isEqualTo(firstSeen.size());
  }
}
