package dev.pathwise.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import dev.pathwise.finding.Rule;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RuleSelectionTest {
  private static final ImmutableList<Rule> KNOWN =
      ImmutableList.of(
          rule("lock-leak", Rule.Category.BUG),
          rule("xss", Rule.Category.SECURITY),
          rule("unlock-order", Rule.Category.OPTIONAL));

  private static Rule rule(String id, Rule.Category category) {
    return new Rule(id, "", "", 0, category, "", "");
  }

  private static Set<String> select(List<String> enabled, List<String> disabled) {
    return Triage.ids(RuleSelection.select(KNOWN, enabled, disabled));
  }

  @Test
  void anOptionalRuleRunsOnlyWhenEnabled() {
    assertThat(select(List.of(), List.of())).containsExactly("lock-leak", "xss");
    assertThat(select(List.of(" Unlock-Order"), List.of("xss")))
        .containsExactly("lock-leak", "unlock-order");
  }

  @Test
  void aNameCountsForMoreThanAll() {
    assertThat(select(List.of("xss"), List.of("all"))).containsExactly("xss");
    assertThat(select(List.of("all"), List.of("xss"))).containsExactly("lock-leak", "unlock-order");
  }

  @Test
  void refusesAMisspeltRuleAndAScanWithNoRule() {
    assertThatThrownBy(() -> select(List.of(), List.of("lock-leek")))
        .hasMessage("there is no rule `lock-leek`; the nearest is `lock-leak`");
    assertThatThrownBy(() -> select(List.of(), List.of("all")))
        .hasMessageContaining("no rule is enabled");
  }
}
