package dev.pathwise.state;

import dev.pathwise.adt.CollectionFactory;
import dev.pathwise.adt.PersistentList;
import dev.pathwise.adt.PersistentMap;
import dev.pathwise.adt.PersistentSet;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * All that one path knows at one point: the environment of local variables, the store, the
 * constraints on symbols and the checkers' traits.
 *
 * <p>A state is immutable and its parts are hash-consed, so comparing two costs a few pointer
 * tests. Checkers use the methods that take a trait; the rest are the engine's.
 */
@SuppressWarnings("ReferenceEquality") // Hash-consed parts are equal only when identical.
public final class ProgramState {
  private final CollectionFactory factory;
  private final @Nullable Value[] environment;
  private final PersistentMap<Region, Value> store;
  private final PersistentMap<Symbol, Constraint> constraints;
  private final PersistentMap<Symbol, Exposure> exposures;
  private final PersistentMap<Symbol, PersistentSet<Ingredient>> ingredients;
  private final PersistentMap<Trait, Object> traits;

  private ProgramState(
      CollectionFactory factory,
      @Nullable Value[] environment,
      PersistentMap<Region, Value> store,
      PersistentMap<Symbol, Constraint> constraints,
      PersistentMap<Symbol, Exposure> exposures,
      PersistentMap<Symbol, PersistentSet<Ingredient>> ingredients,
      PersistentMap<Trait, Object> traits) {
    this.factory = factory;
    this.environment = environment;
    this.store = store;
    this.constraints = constraints;
    this.exposures = exposures;
    this.ingredients = ingredients;
    this.traits = traits;
  }

  /** The state that knows nothing, with {@code slots} local variables. */
  public static ProgramState initial(CollectionFactory factory, int slots) {
    return new ProgramState(
        factory,
        new Value[slots],
        factory.emptyMap(),
        factory.emptyMap(),
        factory.emptyMap(),
        factory.emptyMap(),
        factory.emptyMap());
  }

  public <T> PersistentList<T> get(ListTrait<T> trait) {
    return held(trait, factory.emptyList());
  }

  public <K, V> PersistentMap<K, V> get(MapTrait<K, V> trait) {
    return held(trait, factory.emptyMap());
  }

  public <T> PersistentSet<T> get(SetTrait<T> trait) {
    return held(trait, factory.emptySet());
  }

  public <T> T get(ValueTrait<T> trait) {
    return held(trait, trait.initial());
  }

  public <K, V> @Nullable V get(MapTrait<K, V> trait, K key) {
    return get(trait).get(key);
  }

  public <T> ProgramState set(ListTrait<T> trait, PersistentList<T> list) {
    return hold(trait, list, list.isEmpty());
  }

  public <K, V> ProgramState set(MapTrait<K, V> trait, PersistentMap<K, V> map) {
    return hold(trait, map, map.isEmpty());
  }

  public <T> ProgramState set(SetTrait<T> trait, PersistentSet<T> set) {
    return hold(trait, set, set.isEmpty());
  }

  public <T> ProgramState set(ValueTrait<T> trait, T value) {
    return hold(trait, tracked(value), value.equals(trait.initial()));
  }

  public <T> ProgramState push(ListTrait<T> trait, T element) {
    return set(trait, get(trait).push(tracked(element)));
  }

  public <K, V> ProgramState put(MapTrait<K, V> trait, K key, V value) {
    return set(trait, get(trait).put(tracked(key), value));
  }

  public <T> ProgramState add(SetTrait<T> trait, T element) {
    return set(trait, get(trait).add(tracked(element)));
  }

  /** Without the newest occurrence of {@code element}. */
  public <T> ProgramState remove(ListTrait<T> trait, T element) {
    return set(trait, get(trait).remove(element));
  }

  public <K, V> ProgramState remove(MapTrait<K, V> trait, K key) {
    return set(trait, get(trait).remove(key));
  }

  public <T> ProgramState remove(SetTrait<T> trait, T element) {
    return set(trait, get(trait).remove(element));
  }

  @SuppressWarnings("unchecked") // Only the typed setters above write a trait's entry.
  private <T> T held(Trait trait, T initial) {
    Object value = traits.isEmpty() ? null : traits.get(trait);
    return value == null ? initial : (T) value;
  }

  private ProgramState hold(Trait trait, Object value, boolean isInitial) {
    return withTraits(isInitial ? traits.remove(trait) : traits.put(trait, value));
  }

  private static <T> T tracked(T fact) {
    if (fact instanceof Symbol symbol) {
      symbol.track();
    }
    return fact;
  }

  public int slotCount() {
    return environment.length;
  }

  /** The value of a local variable; null if it is dead or not set. */
  public @Nullable Value local(int slot) {
    return environment[slot];
  }

  public ProgramState withLocal(int slot, Value value) {
    if (environment[slot] == value) {
      return this;
    }
    @Nullable Value[] changed = Arrays.copyOf(environment, environment.length);
    changed[slot] = value;
    return withEnvironment(changed);
  }

  /** With these local variables; the caller gives the array up. */
  public ProgramState withEnvironment(@Nullable Value[] locals) {
    return new ProgramState(factory, locals, store, constraints, exposures, ingredients, traits);
  }

  /** With only the local variables in the slots that {@code live} accepts. */
  public ProgramState keepingLocals(IntPredicate live) {
    @Nullable Value[] kept = environment;
    for (int slot = 0; slot < kept.length; slot++) {
      if (kept[slot] != null && !live.test(slot)) {
        kept = kept == environment ? Arrays.copyOf(environment, environment.length) : kept;
        kept[slot] = null;
      }
    }
    return kept == environment ? this : withEnvironment(kept);
  }

  /** The regions that the path wrote. */
  public PersistentMap<Region, Value> store() {
    return store;
  }

  public ProgramState withStore(PersistentMap<Region, Value> changed) {
    return changed == store
        ? this
        : new ProgramState(
            factory, environment, changed, constraints, exposures, ingredients, traits);
  }

  public ProgramState bind(Region region, Value value) {
    return withStore(store.put(region, value));
  }

  public PersistentMap<Symbol, Constraint> constraints() {
    return constraints;
  }

  public ProgramState withConstraints(PersistentMap<Symbol, Constraint> changed) {
    return changed == constraints
        ? this
        : new ProgramState(factory, environment, store, changed, exposures, ingredients, traits);
  }

  public PersistentMap<Symbol, Exposure> exposures() {
    return exposures;
  }

  public Exposure exposure(Value value) {
    Exposure exposure = value instanceof Symbol symbol ? exposures.get(symbol) : null;
    return exposure == null ? Exposure.NONE : exposure;
  }

  public ProgramState withExposures(PersistentMap<Symbol, Exposure> changed) {
    return changed == exposures
        ? this
        : new ProgramState(factory, environment, store, constraints, changed, ingredients, traits);
  }

  /** For each derived value, the inputs and tracked symbols that went into it. */
  public PersistentMap<Symbol, PersistentSet<Ingredient>> ingredients() {
    return ingredients;
  }

  public ProgramState withIngredients(PersistentMap<Symbol, PersistentSet<Ingredient>> changed) {
    return changed == ingredients
        ? this
        : new ProgramState(factory, environment, store, constraints, exposures, changed, traits);
  }

  /** Every trait that is not at its initial value. */
  public PersistentMap<Trait, Object> traits() {
    return traits;
  }

  public ProgramState withTraits(PersistentMap<Trait, Object> changed) {
    return changed == traits
        ? this
        : new ProgramState(
            factory, environment, store, constraints, exposures, ingredients, changed);
  }

  /**
   * Whether the two states hold the same values in the same places, whatever they assume of them.
   */
  public boolean bindsAs(ProgramState other) {
    if (store != other.store || traits != other.traits) {
      return false;
    }
    for (int slot = 0; slot < environment.length; slot++) {
      if (environment[slot] != other.environment[slot]) {
        return false;
      }
    }
    return true;
  }

  /** A hash that agrees with {@link #bindsAs}. */
  public int bindingHash() {
    return (Arrays.hashCode(environment) * 31 + store.hashCode()) * 31 + traits.hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ProgramState that
        && constraints == that.constraints
        && exposures == that.exposures
        && ingredients == that.ingredients
        && environment.length == that.environment.length
        && bindsAs(that);
  }

  @Override
  public int hashCode() {
    return bindingHash() * 31 + constraints.hashCode();
  }
}
