package dev.pathwise.engine;

/**
 * Every limit on the work spent on one method. They count steps, never time, so findings are the
 * same on any machine.
 */
final class Budgets {
  /** States at one point above which those of one shape are joined. */
  static final int STATES_BEFORE_JOIN = 4;

  /** States at one point above which different shapes are joined too. */
  static final int STATES = 10;

  /**
   * States at a call that take each of the callee's cases; the others take one that stands for all.
   */
  static final int FORKING_STATES = 2;

  /** States that may wait at a block before they are reduced. */
  static final int WAITING_STATES = 40;

  /** States with different traits at one point, above which the least sure are dropped. */
  static final int UNJOINABLE_STATES = 20;

  /** Steps, each one instruction in one state, that any method may take. */
  static final int BASE_STEPS = 2_000;

  static final int STEPS_PER_INSTRUCTION = 16;

  /** States at one point once the steps are spent. */
  static final int STATES_WHEN_SPENT = 4;

  /** How many times its steps a method may take, on few states, before it is given up. */
  static final int OVERDRAFT = 12;

  /** Rounds of a loop whose exit is unknown; counters are generalised after the first. */
  static final int LOOP_ROUNDS = 3;

  /** Rounds that a loop with known bounds is followed exactly. */
  static final int EXACT_ROUNDS = 8;

  /** The nesting from which a loop gets one round fewer, and none exactly. */
  static final int DEEP_LOOP = 3;

  /** Loads and operations in one symbol. */
  static final int SYMBOL_DEPTH = 6;

  /** Methods that one virtual call is split over. */
  static final int CALL_TARGETS = 3;

  /** Returning cases of a summary above which like ones are joined. */
  static final int CASES_BEFORE_JOIN = 5;

  static final int CASES = 8;

  /** Paths that a summary keeps apart for one exception class. */
  static final int THROWS_PER_TYPE = 3;

  /** Exception classes in a summary. */
  static final int THROWN_TYPES = 4;

  /** Inputs that one value is known to be made from, and such relations in a case. */
  static final int INGREDIENTS = 8;

  /** Calls that an acquisition is handed up through. */
  static final int LOCK_PROBE_DEPTH = 6;

  /** Loads and operations in a symbol that a summary mentions. */
  static final int SUMMARY_DEPTH = 4;

  /** Writes in a case that returns, and in one that throws. */
  static final int SUMMARY_WRITES = 24;

  static final int THROWING_WRITES = 6;

  /** Facts, and exposed objects, in a case before the deepest are given up. */
  static final int GUARD = 10;

  /** Bindings in a state's store, and its constraints, before the deepest are given up. */
  static final int BINDINGS = 40;

  static final int CONSTRAINTS = 40;

  /** Watched calls that a path remembers for its callers. */
  static final int LOGGED_CALLS = 32;

  /** The same once paths are joined, for calls that only produce a value. */
  static final int JOINED_PRODUCTS = 8;

  /** Checks of one kind that a summary hands to its callers. */
  static final int PROBES = 16;

  /** Conditions on the way to such a check. */
  static final int PROBE_GUARD = 8;

  /** Branches on the way to a check on an argument that no caller can see into. */
  static final int PROBE_HIDDEN = 2;

  /** Calls that a check on a field, rather than on an argument, is handed up through. */
  static final int FIELD_PROBE_DEPTH = 2;

  private Budgets() {}
}
