package dev.pathwise.adt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class PersistentListTest {
  private final CollectionFactory factory = new CollectionFactory();

  private PersistentList<Integer> build(List<Integer> oldestFirst) {
    PersistentList<Integer> list = factory.emptyList();
    for (Integer element : oldestFirst) {
      list = list.push(element);
    }
    return list;
  }

  @Property(seed = "1", tries = 200)
  void behavesLikeAStack(
      @ForAll @Size(max = 20) List<@IntRange(max = 6) Integer> elements,
      @ForAll @IntRange(max = 6) int unwanted) {
    PersistentList<Integer> list = build(elements);
    assertThat(list.reversed()).isEqualTo(elements);
    assertThat(list).containsExactlyElementsOf(Lists.reverse(elements));
    assertThat(list.size()).isEqualTo(elements.size());
    assertThat(list.contains(unwanted)).isEqualTo(elements.contains(unwanted));

    List<Integer> rest = new ArrayList<>(elements);
    Lists.reverse(rest).remove(Integer.valueOf(unwanted));
    assertThat(list.remove(unwanted)).isSameAs(build(rest));
  }

  @Example
  void theEmptyListHasNoHeadOrTail() {
    assertThatThrownBy(factory.emptyList()::head).isInstanceOf(NoSuchElementException.class);
    assertThatThrownBy(factory.emptyList()::tail).isInstanceOf(NoSuchElementException.class);
  }
}
