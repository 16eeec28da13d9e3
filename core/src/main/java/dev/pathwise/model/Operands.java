package dev.pathwise.model;

/** What may follow an effect's keyword: first words, then slots. */
enum Operands {
  NONE("", 0, 0, 0, 0),
  SLOT("SLOT", 0, 0, 1, 1),
  OPTIONAL_SLOT("[SLOT]", 0, 0, 0, 1),
  TWO_SLOTS("SLOT SLOT", 0, 0, 2, 2),
  ONE_OR_TWO_SLOTS("SLOT [SLOT]", 0, 0, 1, 2),
  SLOTS("SLOT...", 0, 0, 1, Integer.MAX_VALUE),
  FLOW("SLOT... -> SLOT", 0, 0, 2, Integer.MAX_VALUE),
  WORD("WORD", 1, 1, 0, 0),
  WORDS("WORD...", 1, Integer.MAX_VALUE, 0, 0),
  BOUNDS("LOW HIGH", 2, 2, 0, 0),
  TYPE("TYPE", 1, 1, 0, 0),
  RULE("RULE", 1, 1, 0, 0),
  RULES("RULE...", 1, Integer.MAX_VALUE, 0, 0),
  RULE_AND_SLOTS("RULE SLOT...", 1, 1, 1, Integer.MAX_VALUE);

  final String usage;
  final int minWords;
  final int maxWords;
  final int minSlots;
  final int maxSlots;

  Operands(String usage, int minWords, int maxWords, int minSlots, int maxSlots) {
    this.usage = usage;
    this.minWords = minWords;
    this.maxWords = maxWords;
    this.minSlots = minSlots;
    this.maxSlots = maxSlots;
  }

  /** Whether the slots are a list, from which those that a method lacks can be left out. */
  boolean listsSlots() {
    return maxSlots == Integer.MAX_VALUE;
  }
}
