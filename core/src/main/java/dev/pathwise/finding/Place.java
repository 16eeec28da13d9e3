package dev.pathwise.finding;

import java.util.Comparator;

/**
 * A line of a method.
 *
 * @param origin the class folder or archive that the class was read from
 * @param className the binary name, such as {@code com.acme.Outer$Inner}
 * @param sourceFile the class's source-file attribute, which is untrusted text; empty if absent
 * @param method the name in the class file, such as {@code <init>} or {@code lambda$run$0}
 * @param line counted from 1; 0 if the class has no line numbers
 */
public record Place(String origin, String className, String sourceFile, String method, int line)
    implements Comparable<Place> {
  private static final Comparator<Place> ORDER =
      Comparator.comparing(Place::className)
          .thenComparingInt(Place::line)
          .thenComparing(Place::method)
          .thenComparing(Place::origin);

  @Override
  public int compareTo(Place other) {
    return ORDER.compare(this, other);
  }
}
