package dev.pathwise.program;

import org.jspecify.annotations.Nullable;

/**
 * What the program does with a field. Its initialisers are its class's constructors, or the static
 * initialiser for a static field.
 *
 * @param readers the methods that load it
 * @param testers the methods that compare a load of it with null
 * @param clearedLater a null literal is stored after construction
 * @param nullInConstructor a null literal is stored during construction
 * @param setInEveryConstructor each initialiser that does not delegate to {@code this(...)} has a
 *     store of something other than a null literal
 * @param writtenLater there is a store outside its initialisers
 * @param constant the Long or String that it always holds once initialised
 * @param exactType the class of the new object or array that it always holds once initialised
 * @param arrayLength the length of that array, or -1
 */
public record FieldUsage(
    int readers,
    int testers,
    boolean clearedLater,
    boolean nullInConstructor,
    boolean setInEveryConstructor,
    boolean writtenLater,
    @Nullable Object constant,
    @Nullable String exactType,
    int arrayLength) {

  /** For a field whose writers cannot be seen. */
  public static final FieldUsage UNKNOWN =
      new FieldUsage(0, 0, false, false, false, true, null, null, -1);
}
