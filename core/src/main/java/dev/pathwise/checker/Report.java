package dev.pathwise.checker;

import dev.pathwise.state.Value;

/** A finding that is being made. It is filed as soon as it is created; these methods refine it. */
public interface Report {
  /** Names the value at fault, whose history the path then shows. */
  Report about(Value value);

  /**
   * Sets the name that marks the finding on its source line and in baselines, which is otherwise
   * the first value's.
   */
  Report named(String name);

  /**
   * Places the finding where a replayed event happens, in the deepest scanned callee, rather than
   * at the call.
   */
  Report inCallee();

  /** Places the finding at an earlier site, with {@code ending} as the last step of its path. */
  Report at(Site site, String ending);

  /** Of the method's findings of one rule with equal causes, only the surest is kept. */
  Report causedBy(Object cause);

  /**
   * Keeps the finding only if some path of the method calls {@link CheckerContext#witness} with an
   * equal key.
   */
  Report onlyIf(Object key);

  /**
   * Drops the finding if some path of the method calls {@link CheckerContext#witness} with an equal
   * key.
   */
  Report unless(Object key);
}
