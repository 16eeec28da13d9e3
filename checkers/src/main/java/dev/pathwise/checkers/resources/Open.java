package dev.pathwise.checkers.resources;

import dev.pathwise.checker.Site;
import dev.pathwise.state.Value;
import org.jspecify.annotations.Nullable;

/**
 * An open resource.
 *
 * @param owner the resource whose closing closes it too
 * @param bundled whether it is read from the class path
 */
record Open(Site site, String source, @Nullable Value owner, boolean bundled, Custody custody) {
  /** Who can still close the resource. */
  enum Custody {
    /** The method alone. */
    HELD,
    /** The method, or unknown code to which it has passed the resource. */
    LENT,
    /** Only the owner, as the method can no longer reach it. */
    LOST
  }

  Open in(Custody next) {
    return new Open(site, source, owner, bundled, next);
  }
}
