package dev.pathwise.state;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Collections2;
import dev.pathwise.adt.CollectionFactory;
import dev.pathwise.adt.Interner;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class ProgramStateTest {
  private static final ListTrait<String> STACK = Traits.list("stack");
  private static final MapTrait<Value, String> OWNERS = Traits.map("owners");
  private static final SetTrait<String> SEEN = Traits.set("seen");
  private static final ValueTrait<Integer> DEPTH = Traits.value("depth", 0);

  private final ValueFactory values = new ValueFactory();
  private final Parameter first = values.parameter(0, Sort.OBJECT);
  private final Parameter second = values.parameter(1, Sort.OBJECT);
  private final ProgramState initial = ProgramState.initial(new CollectionFactory(), 2);

  @Test
  void aListTraitKeepsItsOrderAndRemovesTheNewestOccurrence() {
    ProgramState state = initial.push(STACK, "a").push(STACK, "b").push(STACK, "a");
    assertThat(state.get(STACK)).containsExactly("a", "b", "a");
    assertThat(state.remove(STACK, "a").get(STACK)).containsExactly("b", "a");
    assertThat(initial.get(STACK)).isEmpty();
  }

  @Test
  void aMapTraitReplacesAndRemovesByKeyAndOldStatesStayValid() {
    ProgramState state = initial.put(OWNERS, first, "x").put(OWNERS, second, "y");
    assertThat(state.put(OWNERS, first, "z").get(OWNERS, first)).isEqualTo("z");
    assertThat(state.remove(OWNERS, first).get(OWNERS).keys()).containsExactly(second);
    assertThat(state.get(OWNERS, first)).isEqualTo("x");
    assertThat(initial.get(OWNERS, first)).isNull();
  }

  @Test
  void aSetTraitHoldsEachElementOnce() {
    ProgramState state = initial.add(SEEN, "a").add(SEEN, "b").add(SEEN, "a");
    assertThat(state.get(SEEN)).containsExactlyInAnyOrder("a", "b");
    assertThat(state.remove(SEEN, "a").get(SEEN)).containsExactly("b");
  }

  @Test
  void aValueTraitStartsAtItsInitialValue() {
    assertThat(initial.get(DEPTH)).isZero();
    assertThat(initial.set(DEPTH, 3).get(DEPTH)).isEqualTo(3);
  }

  @Test
  void traitsOfOneNameAreKeptApart() {
    SetTrait<String> namesake = Traits.set("seen");
    ProgramState state = initial.add(SEEN, "mine").add(namesake, "theirs");
    assertThat(state.get(SEEN)).containsExactly("mine");
    assertThat(state.get(namesake)).containsExactly("theirs");
    assertThat(initial.add(namesake, "theirs").add(SEEN, "mine")).isEqualTo(state);
  }

  @Test
  void anUpdateThatChangesNothingReturnsItsReceiver() {
    ProgramState state =
        initial.put(OWNERS, first, "x").add(SEEN, "a").set(DEPTH, 1000).withLocal(0, first);
    assertThat(state.put(OWNERS, first, "x")).isSameAs(state);
    assertThat(state.add(SEEN, "a")).isSameAs(state);
    assertThat(state.set(DEPTH, 1000)).isSameAs(state);
    assertThat(state.remove(STACK, "absent")).isSameAs(state);
    assertThat(state.withLocal(0, first)).isSameAs(state);
  }

  @Test
  void aTraitThatIsUndoneLeavesNoTrace() {
    ProgramState state =
        initial.push(STACK, "a").put(OWNERS, first, "x").add(SEEN, "a").set(DEPTH, 1);
    assertThat(state.remove(STACK, "a").remove(OWNERS, first).remove(SEEN, "a").set(DEPTH, 0))
        .isEqualTo(initial);
  }

  @Test
  void theSameFactsInAnyOrderInternToOneState() {
    Region element = values.element(first, ElementRegion.ELEMENT, values.integer(0));
    List<UnaryOperator<ProgramState>> updates =
        List.of(
            state -> state.push(STACK, "a"),
            state -> state.put(OWNERS, first, "x"),
            state -> state.put(OWNERS, second, "y"),
            state -> state.add(SEEN, "a"),
            state -> state.set(DEPTH, 1),
            state -> state.withLocal(1, second),
            state -> state.bind(element, second));
    Interner<ProgramState> states = new Interner<>();
    for (List<UnaryOperator<ProgramState>> order : Collections2.permutations(updates)) {
      ProgramState state = initial;
      for (UnaryOperator<ProgramState> update : order) {
        state = update.apply(state);
        states.intern(state);
      }
    }
    // One state for each non-empty subset of the updates: no two are confused, and none is doubled.
    assertThat(states.size()).isEqualTo((1 << updates.size()) - 1);
  }

  @Test
  void aSymbolThatATraitMentionsIsTracked() {
    assertThat(initial.put(OWNERS, first, "x").get(OWNERS).size()).isOne();
    assertThat(first.isTracked()).isTrue();
    assertThat(second.isTracked()).isFalse();
  }
}
