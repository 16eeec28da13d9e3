package dev.pathwise.model;

import static dev.pathwise.model.Operands.BOUNDS;
import static dev.pathwise.model.Operands.FLOW;
import static dev.pathwise.model.Operands.NONE;
import static dev.pathwise.model.Operands.ONE_OR_TWO_SLOTS;
import static dev.pathwise.model.Operands.OPTIONAL_SLOT;
import static dev.pathwise.model.Operands.RULE;
import static dev.pathwise.model.Operands.RULES;
import static dev.pathwise.model.Operands.RULE_AND_SLOTS;
import static dev.pathwise.model.Operands.SLOT;
import static dev.pathwise.model.Operands.SLOTS;
import static dev.pathwise.model.Operands.TWO_SLOTS;
import static dev.pathwise.model.Operands.TYPE;
import static dev.pathwise.model.Operands.WORD;
import static dev.pathwise.model.Operands.WORDS;
import static dev.pathwise.model.Sort.ANY;
import static dev.pathwise.model.Sort.BOOLEAN;
import static dev.pathwise.model.Sort.INT;
import static dev.pathwise.model.Sort.INTEGRAL;
import static dev.pathwise.model.Sort.REFERENCE;
import static dev.pathwise.model.Sort.VALUE;

import java.util.Locale;

/**
 * The effects that a model can state; {@code docs/models.md} gives their meanings. Each names the
 * result type that it needs, its operands, and the types of its first slot and of the later ones.
 */
public enum EffectKind {
  // Results.
  NONNULL(REFERENCE),
  NULLABLE(REFERENCE),
  RARELY_NULL(REFERENCE),
  NONNULL_FOR(REFERENCE, WORDS),
  RETURNS(VALUE, SLOT, VALUE),
  RANGE(INTEGRAL, BOUNDS),
  NOT_FOUND(INT),
  EXACT_TYPE(REFERENCE, TYPE),
  SAME_TYPE(REFERENCE, SLOT, REFERENCE),
  NEVER_RETURNS(ANY),

  // Arguments.
  REJECTS_NULL(ANY, SLOTS, REFERENCE),
  REQUIRES_NONNULL(ANY, SLOT, REFERENCE),
  REQUIRES_TRUE(ANY, SLOT, BOOLEAN),
  IS_NULL(BOOLEAN, SLOT, REFERENCE),
  IS_NONNULL(BOOLEAN, SLOT, REFERENCE),
  FALSE_IF_NULL(BOOLEAN, SLOT, REFERENCE),
  TRUE_IF_NULL(BOOLEAN, SLOT, REFERENCE),
  FIRST_NONNULL(REFERENCE, TWO_SLOTS, REFERENCE),
  EQUALS(BOOLEAN, TWO_SLOTS, REFERENCE),
  INDEX(ANY, SLOT, INT),
  SLICE(ANY, ONE_OR_TWO_SLOTS, INT),
  DIVISOR(ANY, SLOT, INTEGRAL),

  // Side effects.
  PURE(ANY),
  READS(ANY),
  BORROWS(ANY, SLOTS, REFERENCE),
  SHARES(ANY),
  IMMUTABLE(ANY),
  THROWS(ANY, TYPE),
  CANNOT_FAIL(ANY),
  CALLS(ANY, SLOT, REFERENCE),
  CALLS_LATER(ANY, SLOT, REFERENCE),

  // Boxes and optionals.
  BOXES(REFERENCE, SLOT, VALUE),
  UNBOXES(VALUE),
  EMPTY(REFERENCE),
  MAYBE_EMPTY(REFERENCE),
  IS_PRESENT(BOOLEAN),
  IS_ABSENT(BOOLEAN),
  UNWRAPS(VALUE),
  OR_ELSE(VALUE, SLOT, VALUE),
  REQUIRES_PRESENT(ANY),

  // Containers.
  NEW_EMPTY(ANY),
  SIZE(INT),
  IS_EMPTY(BOOLEAN),
  MAP_GET(REFERENCE, SLOT, REFERENCE),
  MAP_GET_OR(REFERENCE, TWO_SLOTS, REFERENCE),
  MAP_PUT(ANY, TWO_SLOTS, REFERENCE),
  MAP_ENSURES(ANY, SLOT, REFERENCE),
  MAP_REMOVE(ANY, SLOT, REFERENCE),
  MAP_CONTAINS(BOOLEAN, SLOT, REFERENCE),
  MAP_KEYS(REFERENCE),
  ITERATES(REFERENCE),
  NEXT(REFERENCE),
  LIST_ADD(ANY, SLOT, REFERENCE),
  LIST_INSERT(ANY, TWO_SLOTS, INT, REFERENCE),
  LIST_GET(REFERENCE, SLOT, INT),
  LIST_SET(ANY, TWO_SLOTS, INT, REFERENCE),
  LIST_REMOVE(ANY, SLOT, INT),
  CLEARS(ANY),
  CONTAINS(BOOLEAN, SLOT, REFERENCE),
  HOLDS_ARGS(REFERENCE),
  CHAR_AT(INTEGRAL, SLOT, INT),
  STRING_HASH(INT),
  ORDINAL(INT),

  // Resources.
  OPENS(ANY, OPTIONAL_SLOT, REFERENCE),
  WRAPS(ANY, SLOT, REFERENCE),
  OWNED_BY(REFERENCE, SLOT, REFERENCE),
  CLOSES(ANY, OPTIONAL_SLOT, REFERENCE),
  OWNER(REFERENCE),
  NEEDS_OPEN(ANY),

  // Locks.
  LOCKS(ANY),
  TRY_LOCKS(BOOLEAN),
  UNLOCKS(ANY),
  READ_VIEW(REFERENCE),
  WRITE_VIEW(REFERENCE),
  NON_REENTRANT(ANY),
  TESTS_LOCK(VALUE),

  // Taint.
  SOURCE(ANY, OPTIONAL_SLOT, REFERENCE),
  /** The target is the last slot. */
  FLOWS(ANY, FLOW, REFERENCE),
  SINK(ANY, RULE_AND_SLOTS, REFERENCE),
  OUTPUT(REFERENCE, RULE),
  WRITES(ANY, SLOTS, REFERENCE),
  SANITIZES(REFERENCE, RULES),

  /** A free word for third-party checkers. */
  TAG(ANY, WORD);

  private final String keyword = name().toLowerCase(Locale.ROOT).replace('_', '-');
  final Sort result;
  final Operands operands;
  final Sort firstSlot;
  final Sort laterSlots;

  EffectKind(Sort result) {
    this(result, NONE);
  }

  EffectKind(Sort result, Operands operands) {
    this(result, operands, VALUE);
  }

  EffectKind(Sort result, Operands operands, Sort slots) {
    this(result, operands, slots, slots);
  }

  EffectKind(Sort result, Operands operands, Sort firstSlot, Sort laterSlots) {
    this.result = result;
    this.operands = operands;
    this.firstSlot = firstSlot;
    this.laterSlots = laterSlots;
  }

  /** The effect's name in a model file. */
  public String keyword() {
    return keyword;
  }

  /** A method has at most one of these. */
  boolean statesNullness() {
    return this == NONNULL || this == NULLABLE || this == RARELY_NULL;
  }

  /** These replace, as a group, those of a supertype or of a more general line. */
  boolean describesResult() {
    return statesNullness()
        || this == RETURNS
        || this == RANGE
        || this == NOT_FOUND
        || this == MAYBE_EMPTY;
  }
}
