package dev.pathwise.cli;

import dev.pathwise.finding.Rule;
import dev.pathwise.run.Pathwise;
import dev.pathwise.run.RuleSelection;
import java.io.PrintWriter;
import java.util.List;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code pathwise rules}. */
@Command(name = "rules", description = "List the rules, or explain one with examples.")
final class RulesCommand implements Runnable {
  private final PrintWriter out;

  @Parameters(paramLabel = "RULE", arity = "0..1", description = "The rule to explain.")
  @Nullable String name;

  @Mixin PluginOption plugins = new PluginOption();

  RulesCommand(Terminal terminal) {
    this.out = terminal.out();
  }

  @Override
  public void run() {
    List<Rule> rules = Pathwise.rules(plugins.jars);
    if (name == null) {
      list(rules);
    } else {
      explain(RuleSelection.named(name, rules));
    }
  }

  private void list(List<Rule> rules) {
    int width = rules.stream().mapToInt(rule -> rule.id().length()).max().orElse(0);
    for (Rule rule : rules) {
      out.println(rule.id() + " ".repeat(width + 2 - rule.id().length()) + summary(rule));
    }
  }

  private void explain(Rule rule) {
    out.println(rule.id() + " (CWE-" + rule.cwe() + "): " + summary(rule));
    out.println();
    out.println(WordUtils.wrap(rule.description().strip().replaceAll("\\s+", " "), 80));
    example("Reported:", rule.badExample());
    example("Mended:", rule.goodExample());
  }

  private void example(String title, String code) {
    out.println();
    out.println(title);
    code.lines().forEach(line -> out.println(line.isBlank() ? "" : "    " + line));
  }

  private static String summary(Rule rule) {
    return rule.summary() + (rule.enabledByDefault() ? "" : " (off by default)");
  }
}
