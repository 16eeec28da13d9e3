package dev.pathwise.report.format;

import com.google.common.base.Ascii;
import com.google.common.base.CaseFormat;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.gson.stream.JsonWriter;
import dev.pathwise.finding.Rule;
import java.io.IOException;

/** Writes a rule with the help and properties that GitHub shows beside an alert. */
final class SarifRules {
  private static final int MAX_DESCRIPTION = 1024;

  private SarifRules() {}

  static void write(JsonWriter json, Rule rule) throws IOException {
    json.beginObject().name("id").value(rule.id());
    json.name("name").value(CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, rule.id()));
    writeDescription(json, "shortDescription", rule.summary());
    writeDescription(json, "fullDescription", rule.description());
    json.name("helpUri").value("https://cwe.mitre.org/data/definitions/" + rule.cwe() + ".html");
    json.name("help").beginObject();
    json.name("text").value(help(rule, "", ""));
    json.name("markdown").value(help(rule, "```java\n", "\n```"));
    json.endObject();
    boolean optional = !rule.enabledByDefault();
    json.name("defaultConfiguration").beginObject();
    json.name("level").value(optional ? "warning" : "error").endObject();
    json.name("properties").beginObject();
    json.name("precision").value(optional ? "medium" : "high");
    json.name("problem.severity").value(optional ? "warning" : "error");
    boolean security = rule.category() == Rule.Category.SECURITY;
    if (security) {
      // GitHub ranks 7.0 to 8.9 as high. How bad one injection is depends on the application.
      json.name("security-severity").value("8.0");
    }
    json.name("tags").beginArray().value(security ? "security" : "reliability");
    json.value("external/cwe/cwe-" + Strings.padStart(Integer.toString(rule.cwe()), 3, '0'));
    json.endArray().endObject().endObject();
  }

  private static void writeDescription(JsonWriter json, String name, String text)
      throws IOException {
    String oneLine = CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
    json.name(name).beginObject();
    json.name("text").value(Ascii.truncate(oneLine, MAX_DESCRIPTION, "...")).endObject();
  }

  private static String help(Rule rule, String openCode, String closeCode) {
    return String.join(
        "\n\n",
        rule.description().strip(),
        "Reported:",
        openCode + rule.badExample().stripTrailing() + closeCode,
        "Mended:",
        openCode + rule.goodExample().stripTrailing() + closeCode,
        "To accept one finding, put `// pathwise:ignore " + rule.id() + " REASON` above its line.");
  }
}
