package dev.pathwise.state;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The symbols that a state can still get at: from its local variables, from the inputs, and through
 * the store.
 */
public final class Reachability {
  private final int walk;
  private final boolean withSources;
  private boolean grew;

  /** Walks {@code state}. The result holds until the factory's next walk. */
  public Reachability(ValueFactory values, ProgramState state, List<Value> roots) {
    this(values, state, roots, true);
  }

  /**
   * The objects that the program itself can get at: none from a value that was only read from it.
   */
  public static Reachability ofObjects(ValueFactory values, ProgramState state) {
    return new Reachability(values, state, List.of(), false);
  }

  private Reachability(
      ValueFactory values, ProgramState state, List<Value> roots, boolean withSources) {
    this.withSources = withSources;
    walk = values.nextWalk();
    for (int slot = 0; slot < state.slotCount(); slot++) {
      reach(state.local(slot));
    }
    for (int i = 0; i < roots.size(); i++) {
      reach(roots.get(i));
    }
    if (!state.store().isEmpty()) {
      BiConsumer<Region, Value> follow =
          (region, value) -> {
            if (isLive(region.base())) {
              reach(value);
            }
          };
      do {
        grew = false;
        state.store().forEach(follow);
      } while (grew);
    }
    if (withSources && !state.ingredients().isEmpty()) {
      state
          .ingredients()
          .forEach(
              (symbol, parts) -> {
                if (isHeld(symbol)) {
                  parts.forEach(part -> reach(part.symbol()));
                }
              });
    }
  }

  private void reach(@Nullable Value value) {
    if (value instanceof Symbol symbol && !symbol.isVisited(walk)) {
      symbol.visit(walk);
      grew = true;
      if (symbol instanceof Operation operation) {
        reach(operation.left());
        reach(operation.right());
      } else if (withSources && symbol instanceof Content content) {
        reach(content.region().base());
      }
    }
  }

  /** Whether the path can meet {@code value} again. */
  public boolean isLive(@Nullable Value value) {
    if (!(value instanceof Symbol symbol) || symbol.isInput() || symbol.isVisited(walk)) {
      return true;
    }
    if (symbol instanceof Operation operation) {
      return isLive(operation.left()) && isLive(operation.right());
    }
    return symbol instanceof Content content && isAddressable(content.region());
  }

  /** Whether the path can name {@code region} again. */
  public boolean isAddressable(Region region) {
    return isLive(region.base())
        && (!(region instanceof ElementRegion element) || isLive(element.key()));
  }

  /**
   * As {@link #isLive}, but a getter's answer counts only while the path holds it: asking again is
   * a new event.
   */
  public boolean isHeld(@Nullable Value value) {
    return (value instanceof Content content
            && content.region() instanceof ElementRegion element
            && element.isAnswer())
        ? content.isVisited(walk)
        : isLive(value);
  }
}
