package dev.pathwise.program;

import java.util.List;

/**
 * The annotations of a declaration, with those on its top-level type.
 *
 * @param names their internal names
 */
public record Annotations(List<String> names, Nullness nullness) {
  public static final Annotations NONE = new Annotations(List.of(), Nullness.UNSPECIFIED);
}
