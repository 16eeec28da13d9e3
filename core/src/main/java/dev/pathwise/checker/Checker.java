package dev.pathwise.checker;

import dev.pathwise.finding.Rule;
import java.util.List;

/**
 * A bug finder, loaded by {@link java.util.ServiceLoader}.
 *
 * <p>One instance serves all threads, so it keeps its facts in state traits, never in fields. It is
 * written as if all code were in one method: the engine replays what callees do through the same
 * callbacks.
 */
public interface Checker {
  /** The rules that it reports. It runs if any of them is enabled. */
  List<Rule> rules();

  /** Says, once for each scan, what it wants to be told. */
  void register(Subscriptions on);
}
