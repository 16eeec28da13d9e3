package dev.pathwise.checker;

import dev.pathwise.ir.MethodRef;
import dev.pathwise.model.EffectKind;
import dev.pathwise.model.Model;
import java.util.List;
import java.util.Set;

/**
 * A set of methods. The engine tries it once for each method that the program calls, so a checker
 * costs nothing on other calls.
 */
public final class CallMatcher {
  /** Entering a monitor, which checkers see as a call on the object. */
  public static final CallMatcher MONITOR_ENTER = exactly(Call.MONITOR_ENTER);

  /** Leaving a monitor. */
  public static final CallMatcher MONITOR_EXIT = exactly(Call.MONITOR_EXIT);

  private interface Condition {
    boolean holds(MethodRef method, List<String> owners, Model model);
  }

  private final Condition condition;

  private CallMatcher(Condition condition) {
    this.condition = condition;
  }

  /**
   * The methods with one of the names in a class, given by its binary name, or in its subtypes. A
   * constructor is {@code <init>}.
   */
  public static CallMatcher method(String className, String... names) {
    String owner = className.replace('.', '/');
    Set<String> wanted = Set.of(names);
    return new CallMatcher(
        (method, owners, model) -> wanted.contains(method.name()) && owners.contains(owner));
  }

  /** The methods whose library model has the effect. */
  public static CallMatcher modelled(EffectKind effect) {
    return new CallMatcher((method, owners, model) -> model.has(effect));
  }

  /** The methods whose library model says {@code tag word}. */
  public static CallMatcher tagged(String word) {
    return new CallMatcher(
        (method, owners, model) ->
            model.has(EffectKind.TAG)
                && model.all(EffectKind.TAG).stream().anyMatch(tag -> tag.words().contains(word)));
  }

  private static CallMatcher exactly(MethodRef wanted) {
    return new CallMatcher((method, owners, model) -> method.equals(wanted));
  }

  /** The methods of either matcher. */
  public CallMatcher or(CallMatcher other) {
    return new CallMatcher(
        (method, owners, model) ->
            matches(method, owners, model) || other.matches(method, owners, model));
  }

  /**
   * Whether {@code method}, called on a class with the supertypes {@code owners}, is in the set.
   */
  public boolean matches(MethodRef method, List<String> owners, Model model) {
    return condition.holds(method, owners, model);
  }
}
