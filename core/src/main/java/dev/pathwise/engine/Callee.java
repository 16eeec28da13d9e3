package dev.pathwise.engine;

import dev.pathwise.checker.CallMatcher;
import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Types;
import dev.pathwise.model.Effect;
import dev.pathwise.model.EffectKind;
import dev.pathwise.model.Model;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Nullness;
import dev.pathwise.state.Range;
import dev.pathwise.state.Sort;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What one method reference stands for: the code it can reach, and its library model. Worked out
 * once for a scan.
 */
public final class Callee {
  private static final List<String> QUESTION_PREFIXES =
      List.of(
          "get",
          "is",
          "has",
          "peek",
          "find",
          "lookup",
          "contains",
          "can",
          "current",
          "size",
          "length");

  final MethodRef method;
  final Dispatch dispatch;
  final Model model;
  final List<String> owners;
  final @Nullable MethodInfo declaration;

  /** What it returns; null for void. */
  final @Nullable Sort result;

  /** The JDK's, or described by a model: either way it leaves alone what it is not given. */
  final boolean isLibrary;

  /**
   * Whether its name and shape say that it answers a question, and so gives the same answer twice.
   */
  final boolean isGetter;

  /** The name of the region that holds its last answer. */
  final String aspect;

  /** The same reference on receivers of a narrower type, by descriptor: bounded, then exact. */
  final Map<String, Callee> bounded = new ConcurrentHashMap<>(2);

  final Map<String, Callee> exact = new ConcurrentHashMap<>(2);

  /** The parameters that must not be null. */
  final int[] nonNullParameters;

  /** The parameters that it uses without keeping them, as far as the engine need care. */
  final BitSet lentParameters = new BitSet(0);

  private final List<MethodInfo> targets;
  private final boolean overridable;
  private volatile @Nullable Watchers watchers;

  Callee(
      MethodRef method,
      Dispatch dispatch,
      Model model,
      List<String> owners,
      @Nullable MethodInfo declaration,
      List<MethodInfo> targets,
      boolean overridable,
      boolean isLibrary) {
    this.method = method;
    this.dispatch = dispatch;
    this.model = model;
    this.owners = owners;
    this.declaration = declaration;
    this.targets = targets;
    this.overridable = overridable;
    this.isLibrary = isLibrary;
    this.result = resultSort(method, model, declaration);
    BitSet nonNull = new BitSet(0);
    for (Effect effect : model.effects()) {
      BitSet slots =
          switch (effect.kind()) {
            case REJECTS_NULL -> nonNull;
            case BORROWS, WRAPS, CLOSES, OWNED_BY -> lentParameters;
            default -> null;
          };
      for (int slot : effect.slots()) {
        if (slots != null && slot >= 0) {
          slots.set(slot);
        }
      }
    }
    for (int i = 0;
        declaration != null
            && i < method.parameterTypes().size()
            && i < declaration.ref().parameterTypes().size();
        i++) {
      if (declaration.parameterNullness(i) == Nullness.NONNULL
          && Types.isReference(method.parameterTypes().get(i))) {
        nonNull.set(i);
      }
    }
    this.nonNullParameters = nonNull.isEmpty() ? new int[0] : nonNull.stream().toArray();
    int arguments = method.parameterTypes().size() + (dispatch == Dispatch.STATIC ? 0 : 1);
    this.isGetter = result != null && arguments <= 2 && isQuestion(method.name());
    this.aspect = method.name() + "()" + (result == null ? "" : result.descriptor().charAt(0));
  }

  private static @Nullable Sort resultSort(
      MethodRef method, Model model, @Nullable MethodInfo declaration) {
    if (method.returnType().equals("V")) {
      return null;
    }
    Effect exactType = model.first(EffectKind.EXACT_TYPE);
    Effect range = model.first(EffectKind.RANGE);
    Sort sort =
        exactType == null ? Sort.of(method.returnType()) : Sort.instance(exactType.word(0), true);
    if (range != null) {
      return sort.within(Range.of(Long.parseLong(range.word(0)), Long.parseLong(range.word(1))));
    }
    if (model.has(EffectKind.NOT_FOUND)) {
      return sort.within(Range.of(-1, Integer.MAX_VALUE - 1));
    }
    boolean nonNull =
        model.has(EffectKind.NONNULL)
            || (declaration != null && declaration.returnNullness() == Nullness.NONNULL);
    return nonNull && sort.isReference() ? sort.within(Range.ONE) : sort;
  }

  private static boolean isQuestion(String name) {
    if (name.startsWith("getNext") || name.startsWith("getAnd")) {
      return false;
    }
    for (String prefix : QUESTION_PREFIXES) {
      if (name.startsWith(prefix)
          && (name.length() == prefix.length()
              || !Character.isLowerCase(name.charAt(prefix.length())))) {
        return true;
      }
    }
    return false;
  }

  /**
   * The analysable methods that the call can reach; empty if it is modelled, or they are too many
   * or unknown.
   */
  public List<MethodInfo> targets() {
    return targets;
  }

  /** Whether code outside the program could put another method in the targets' place. */
  boolean isOverridable() {
    return overridable;
  }

  /** Whether its one target is only the one in sight, of a type that is there to be implemented. */
  boolean isPresumed() {
    return overridable
        && targets.size() == 1
        && declaration != null
        && (declaration.isAbstract()
            || declaration.owner().isInterface()
            || Callees.isStub(declaration));
  }

  boolean hasReceiver() {
    return dispatch != Dispatch.STATIC;
  }

  boolean isConstructor() {
    return method.name().equals("<init>");
  }

  public boolean matches(CallMatcher matcher) {
    return matcher.matches(method, owners, model);
  }

  Watchers watchers(Registry registry) {
    Watchers known = watchers;
    if (known == null) {
      known = Watchers.of(this, registry);
      watchers = known;
    }
    return known;
  }
}
