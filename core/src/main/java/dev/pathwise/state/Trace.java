package dev.pathwise.state;

import dev.pathwise.finding.Place;
import org.jspecify.annotations.Nullable;

/**
 * The steps inside callees that a summary keeps, so that a finding can show them. Traces share
 * their tails.
 *
 * @param template the step's message, with {@code %s} for {@code name}
 * @param before the step before it in the same method
 * @param inner what happens inside the call that this step makes
 * @param depth how many calls down the chain goes
 */
public record Trace(
    Place place,
    String template,
    String name,
    @Nullable Trace before,
    @Nullable Trace inner,
    int depth) {
  private static final int MAX_SHOWN_DEPTH = 10;

  /** A step that leads into {@code inner}; the middle of a very deep chain is left out. */
  public static Trace of(
      Place place, String template, String name, @Nullable Trace before, @Nullable Trace inner) {
    int depth = inner == null ? 0 : inner.depth + 1;
    return new Trace(
        place,
        template,
        name,
        before,
        inner != null && depth > MAX_SHOWN_DEPTH ? inner.inner : inner,
        depth);
  }

  public String message() {
    return template.replace("%s", name);
  }

  /** The step at the bottom of the chain. */
  public Trace innermost() {
    return inner == null ? this : inner.innermost();
  }
}
