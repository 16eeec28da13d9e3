package dev.pathwise.model;

import com.google.common.primitives.Longs;
import dev.pathwise.finding.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads the effects of a line. */
final class StatementParser {
  private static final int MAX_PARAMETER = 254;
  private static final String ARROW = "->";
  private static final List<String> RULES =
      List.of(
          "sql-injection",
          "command-injection",
          "path-traversal",
          "xss",
          "ldap-injection",
          "xpath-injection",
          "ssrf");
  private static final Map<String, EffectKind> KINDS = kindsByKeyword();

  private final Line line;

  StatementParser(Line line) {
    this.line = line;
  }

  private static Map<String, EffectKind> kindsByKeyword() {
    Map<String, EffectKind> kinds = new HashMap<>();
    for (EffectKind kind : EffectKind.values()) {
      kinds.put(kind.keyword(), kind);
    }
    return Collections.unmodifiableMap(kinds);
  }

  List<Statement> parse(String list) {
    List<Statement> statements = new ArrayList<>();
    EffectKind nullness = null;
    for (String item : line.items(list, "an effect")) {
      Statement statement = statement(Line.words(item.replace(ARROW, " -> ")));
      if (statement.kind().statesNullness() && !statement.cancels()) {
        if (nullness != null && nullness != statement.kind()) {
          throw line.error(nullness.keyword() + " contradicts " + statement.kind().keyword());
        }
        nullness = statement.kind();
      }
      statements.add(statement);
    }
    return statements;
  }

  private Statement statement(List<String> tokens) {
    if (tokens.get(0).equalsIgnoreCase("not")) {
      if (tokens.size() != 2) {
        throw line.error("write 'not' and one effect's name, with no operands");
      }
      return new Statement(kind(tokens.get(1)), true, List.of(), List.of());
    }
    EffectKind kind = kind(tokens.get(0));
    Operands operands = kind.operands;
    List<String> rest = new ArrayList<>(tokens.subList(1, tokens.size()));
    if (operands == Operands.FLOW) {
      int arrow = rest.size() - 2;
      if (arrow < 0
          || !rest.remove(arrow).equals(ARROW)
          || rest.get(arrow).equalsIgnoreCase("args")) {
        throw misused(kind);
      }
    }
    int wordCount = Math.min(rest.size(), operands.maxWords);
    int slotCount = rest.size() - wordCount;
    if (wordCount < operands.minWords
        || slotCount < operands.minSlots
        || slotCount > operands.maxSlots) {
      throw misused(kind);
    }
    List<String> words = new ArrayList<>();
    for (String word : rest.subList(0, wordCount)) {
      words.add(word(operands, word));
    }
    if (operands == Operands.BOUNDS
        && Long.parseLong(words.get(0)) > Long.parseLong(words.get(1))) {
      throw line.error("the range is empty; write the lower bound first");
    }
    List<Integer> slots = new ArrayList<>();
    for (String slot : rest.subList(wordCount, rest.size())) {
      slots.add(slot(kind, slot));
    }
    return new Statement(kind, false, List.copyOf(slots), List.copyOf(words));
  }

  private InputException misused(EffectKind kind) {
    String usage = (kind.keyword() + " " + kind.operands.usage).strip();
    return line.error("write '" + usage + "', with commas between effects");
  }

  private EffectKind kind(String keyword) {
    EffectKind kind = KINDS.get(keyword.toLowerCase(Locale.ROOT));
    if (kind == null) {
      throw line.error("unknown effect " + Line.quote(keyword));
    }
    return kind;
  }

  private String word(Operands operands, String word) {
    return switch (operands) {
      case TYPE -> TypeNames.internalName(line, word);
      case BOUNDS -> Long.toString(bound(word));
      case RULE, RULES, RULE_AND_SLOTS -> rule(word);
      default -> word;
    };
  }

  private String rule(String word) {
    String rule = word.toLowerCase(Locale.ROOT);
    if (!RULES.contains(rule)) {
      throw line.error(
          "unknown rule " + Line.quote(word) + "; use one of " + String.join(", ", RULES));
    }
    return rule;
  }

  private long bound(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "min" -> Long.MIN_VALUE;
      case "max" -> Long.MAX_VALUE;
      default ->
          number(word, Long.MIN_VALUE, Long.MAX_VALUE, "a bound; write a whole number, min or max");
    };
  }

  private int slot(EffectKind kind, String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "this" -> Effect.THIS;
      case "return" -> Effect.RETURN;
      case "args" -> {
        if (!kind.operands.listsSlots()) {
          throw line.error(kind.keyword() + " takes single slots, not 'args'");
        }
        yield Statement.ARGS;
      }
      default ->
          (int)
              number(
                  word,
                  0,
                  MAX_PARAMETER,
                  "a slot; write this, return or a parameter's number, from 0");
    };
  }

  private long number(String word, long min, long max, String expected) {
    Long number = Longs.tryParse(word);
    if (number == null || number < min || number > max) {
      throw line.error(Line.quote(word) + " is not " + expected);
    }
    return number;
  }
}
