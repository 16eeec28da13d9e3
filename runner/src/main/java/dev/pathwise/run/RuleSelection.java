package dev.pathwise.run;

import com.google.common.collect.Iterables;
import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Picks rules by the names that users type. */
public final class RuleSelection {
  private static final String ALL = "all";

  private RuleSelection() {}

  /**
   * The rule of this name; throws {@link InputException}, with the nearest name, if there is none.
   */
  public static Rule named(String name, List<Rule> known) {
    String id = name.strip().toLowerCase(Locale.ROOT);
    for (Rule rule : known) {
      if (rule.id().equals(id)) {
        return rule;
      }
    }
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    String nearest =
        known.stream()
            .map(Rule::id)
            .min(Comparator.comparing(other -> other.contains(id) ? 0 : distance.apply(other, id)))
            .map(other -> "; the nearest is `" + other + "`")
            .orElse("");
    throw new InputException("there is no rule `" + name + "`" + nearest);
  }

  /** A rule's own name counts for more than {@code all}; on a tie, disabling wins. */
  static List<Rule> select(List<Rule> known, List<String> enabled, List<String> disabled) {
    Set<Rule> on = allNamed(enabled, known);
    Set<Rule> off = allNamed(disabled, known);
    List<Rule> selected = new ArrayList<>();
    for (Rule rule : known) {
      boolean unnamedRuns = !hasAll(disabled) && (rule.enabledByDefault() || hasAll(enabled));
      if (!off.contains(rule) && (on.contains(rule) || unnamedRuns)) {
        selected.add(rule);
      }
    }
    if (selected.isEmpty()) {
      throw new InputException("no rule is enabled, so there is nothing to look for");
    }
    return selected;
  }

  /** By identity, since a record's first hashCode takes the JVM tens of milliseconds to link. */
  private static Set<Rule> allNamed(List<String> names, List<Rule> known) {
    Set<Rule> rules = Collections.newSetFromMap(new IdentityHashMap<>());
    for (String name : names) {
      if (!isAll(name)) {
        rules.add(named(name, known));
      }
    }
    return rules;
  }

  private static boolean hasAll(List<String> names) {
    return Iterables.any(names, RuleSelection::isAll);
  }

  private static boolean isAll(String name) {
    return name.strip().equalsIgnoreCase(ALL);
  }
}
