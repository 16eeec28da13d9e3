package dev.pathwise.engine;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import dev.pathwise.adt.PersistentMap;
import dev.pathwise.adt.PersistentSet;
import dev.pathwise.checker.Derivation;
import dev.pathwise.engine.Summary.Mixture;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.Role;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Ingredient;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.StaticRegion;
import dev.pathwise.state.StringValue;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Trait;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells checkers when one value's data goes into another, and remembers for the callers which
 * inputs went into what. It does nothing unless a checker has asked.
 */
final class Derivations {
  private static final Pattern FIXED_HOST = Pattern.compile("\\w+://[^/?#]+[/?#]");

  /** The getters that give a path with no {@code ..} in it. */
  private static final Set<String> NORMALISERS =
      Set.of("normalize()L", "toRealPath()L", "getCanonicalPath()L", "getCanonicalFile()L");

  private final Analysis analysis;

  Derivations(Analysis analysis) {
    this.analysis = analysis;
  }

  boolean isWanted() {
    return !analysis.view.registry().derivations.isEmpty();
  }

  void derive(PathState path, Value from, Value to) {
    derive(path, from, to, ImmutableSet.of());
  }

  void derive(PathState path, Value from, Value to, ImmutableSet<String> sanitised) {
    if (!isWanted()
        || !(from instanceof Symbol)
        || !(to instanceof Symbol target)
        || !from.sort().isReference()
        || from.equals(to)) {
      return;
    }
    if (!carriesData(to)) {
      return;
    }
    List<Ingredient> parts =
        carriesData(from) || from instanceof Parameter
            ? ingredients(path.state(), from)
            : List.of();
    if ((parts.isEmpty() && path.state().traits().isEmpty()) || isVetted(path.state(), from)) {
      return;
    }
    ImmutableSet<String> safeFor =
        wasSearched(path.state(), from)
            ? ImmutableSet.<String>builder()
                .addAll(sanitised)
                .add(Derivation.SEPARATORS_EDITED)
                .build()
            : sanitised;
    PersistentMap<Trait, Object> traits = path.state().traits();
    if (!traits.isEmpty()) {
      analysis.checkers.tell(
          analysis.view.registry().derivations, new Derivation(from, to, safeFor), path, null);
    }
    if (!traits.equals(path.state().traits())) {
      path.log(Trail.Entry.DERIVATION, analysis.instruction, to, from);
    }
    PersistentSet<Ingredient> all = path.state().ingredients().get(target);
    for (Ingredient part : parts) {
      if (!part.symbol().equals(target) && (all == null || all.size() < Budgets.INGREDIENTS)) {
        Ingredient added =
            safeFor.isEmpty()
                ? part
                : new Ingredient(
                    part.symbol(), Sets.union(part.safeFor(), safeFor).immutableCopy());
        all = (all == null ? analysis.collections.<Ingredient>emptySet() : all).add(added);
      }
    }
    if (all != null) {
      path.moveTo(path.state().withIngredients(path.state().ingredients().put(target, all)));
    }
  }

  /** The inputs and logged values whose data is in {@code value}. */
  List<Ingredient> ingredients(ProgramState state, Value value) {
    List<Ingredient> parts = new ArrayList<>(2);
    for (Value at = value; at instanceof Symbol symbol; at = Derivation.containerOf(at)) {
      PersistentSet<Ingredient> known = state.ingredients().get(symbol);
      if (known != null) {
        known.forEach(parts::add);
      }
      boolean isComputed =
          symbol instanceof Content content
              && content.region() instanceof ElementRegion
              && Derivation.containerOf(symbol) == null;
      boolean fromCaller =
          symbol.isInput()
              && !isComputed
              && !isConstantField(symbol)
              && symbol.depth() <= 1
              && (carriesData(symbol) || symbol instanceof Parameter);
      if (fromCaller || (symbol.isTracked() && analysis.log.produces(state, symbol))) {
        parts.add(new Ingredient(symbol, ImmutableSet.of()));
        break;
      }
    }
    return parts;
  }

  /** The ingredients of the values, as a summary states them. */
  List<Mixture> mixtures(ProgramState state, Collection<? extends Value> values) {
    if (!isWanted()) {
      return List.of();
    }
    List<Mixture> mixtures = new ArrayList<>();
    for (Value value : values) {
      if (value instanceof Symbol symbol && value.sort().isReference()) {
        for (Ingredient part : ingredients(state, symbol)) {
          if (!part.symbol().equals(symbol) && mixtures.size() < Budgets.INGREDIENTS) {
            mixtures.add(new Mixture(symbol, part));
          }
        }
      }
    }
    return List.copyOf(mixtures);
  }

  private static boolean isConstantField(Value value) {
    return value instanceof Content content
        && content.region() instanceof StaticRegion region
        && region.isStable();
  }

  /**
   * Whether the path found the value equal to a constant, in a constant collection, or matching a
   * constant pattern.
   */
  boolean isVetted(ProgramState state, Value value) {
    return analysis.solver.constant(state, value) != null
        || (value.sort().descriptor().startsWith("Ljava/")
            && state
                .constraints()
                .anyMatch(
                    (symbol, constraint) ->
                        constraint.range().is(1)
                            && symbol instanceof Content content
                            && content.region() instanceof ElementRegion region
                            && vets(region, value)));
  }

  private static boolean vets(ElementRegion test, Value value) {
    if (test.aspect().equals(ElementRegion.CONTAINS)) {
      return value.equals(test.key()) && !(test.base() instanceof Parameter);
    }
    if (test.aspect().equals("startsWith()Z")) {
      // A normal path under a given folder vouches for the paths that it was made from.
      boolean normal = false;
      for (Value at = test.base();
          at instanceof Content content && content.region() instanceof ElementRegion step;
          at = step.base()) {
        normal |= NORMALISERS.contains(step.aspect());
        if (normal
            && (at.equals(value) || step.base().equals(value) || test.base().equals(value))) {
          return true;
        }
      }
      return false;
    }
    boolean compares =
        test.aspect().equals("matches()Z") || test.aspect().equals("equalsIgnoreCase()Z");
    return compares
        && test.key() != null
        && (test.base().equals(value)
            ? test.key().isConstant()
            : test.base().isConstant() && test.key().equals(value));
  }

  /** Derives what a callee did. */
  void replay(PathState path, List<Mixture> mixtures, Binding binding) {
    for (Mixture mixture : mixtures) {
      derive(
          path,
          binding.value(mixture.ingredient().symbol()),
          binding.value(mixture.symbol()),
          mixture.ingredient().safeFor());
    }
  }

  /**
   * The program's own objects hold data in fields, which the store follows; only library objects
   * and arrays need derivations.
   */
  private boolean carriesData(Value value) {
    String descriptor = value.sort().descriptor();
    if (descriptor.startsWith("Ljava/") || descriptor.startsWith("[")) {
      return true;
    }
    ClassInfo type = value.sort().isReference() ? analysis.view.find(value.sort().type()) : null;
    return value.sort().isReference()
        && (type == null
            || type.role() != Role.TARGET
            || descriptor.startsWith("Ljakarta/")
            || descriptor.startsWith("Ljavax/"));
  }

  /** Text that follows a URL's fixed host cannot change the host. */
  void concatenate(PathState path, List<Value> parts, Value text) {
    boolean fixedHost =
        !parts.isEmpty()
            && parts.get(0) instanceof StringValue start
            && start.value().contains("://")
            && FIXED_HOST.matcher(start.value()).lookingAt();
    for (Value part : parts) {
      derive(path, part, text, fixedHost ? ImmutableSet.of("ssrf") : ImmutableSet.of());
    }
  }

  static boolean isSeparator(@Nullable Value mark) {
    return mark instanceof IntValue letter
        ? letter.value() == '/' || letter.value() == '\\'
        : mark instanceof StringValue text
            && (text.value().equals("/")
                || text.value().contains("..")
                || text.value().startsWith("[^"));
  }

  /** Whether the path has branched on a search for path separators in the text. */
  private static boolean wasSearched(ProgramState state, Value text) {
    return text instanceof Symbol symbol
        && symbol.isBase()
        && state
            .constraints()
            .anyMatch(
                (other, constraint) ->
                    constraint.basis() != Constraint.Basis.IMPLIED
                        && other instanceof Content content
                        && content.region() instanceof ElementRegion search
                        && search.base().equals(text)
                        && isSeparator(search.key()));
  }
}
