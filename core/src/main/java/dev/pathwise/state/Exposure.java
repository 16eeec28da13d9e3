package dev.pathwise.state;

import org.jspecify.annotations.Nullable;

/**
 * What code that was not analysed may have done to an object.
 *
 * @param escaped whether it may keep, or have closed, the object
 * @param fields the site at which it last may have set the object's fields; 0 for none
 * @param contents the same for its elements, size and getters
 */
public record Exposure(boolean escaped, int fields, int contents) {
  public static final Exposure NONE = new Exposure(false, 0, 0);

  /** What may have happened on either of two paths. */
  public Exposure or(Exposure other) {
    return new Exposure(
        escaped || other.escaped,
        Math.max(fields, other.fields),
        Math.max(contents, other.contents));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Exposure that
        && escaped == that.escaped
        && fields == that.fields
        && contents == that.contents;
  }

  @Override
  public int hashCode() {
    return (fields * 8191 + contents) * 2 + (escaped ? 1 : 0);
  }
}
