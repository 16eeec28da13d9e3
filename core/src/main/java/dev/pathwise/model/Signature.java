package dev.pathwise.model;

import java.util.ArrayList;
import java.util.List;

/** The method that a look-up asks about, with its descriptor taken apart. */
final class Signature {
  static final String CONSTRUCTOR = "<init>";

  /** The code of a slot that the method lacks. */
  private static final char ABSENT = 'V';

  private final boolean constructor;
  private final List<String> parameters = new ArrayList<>();
  private final StringBuilder parameterCodes = new StringBuilder();
  private final char resultCode;

  Signature(String name, String descriptor) {
    constructor = name.equals(CONSTRUCTOR);
    int at = 1;
    while (descriptor.charAt(at) != ')') {
      int start = at;
      while (descriptor.charAt(at) == '[') {
        at++;
      }
      char code = descriptor.charAt(at);
      int last = code == 'L' ? descriptor.indexOf(';', at) : at;
      String element =
          code == 'L'
              ? TypeNames.key(descriptor.substring(at + 1, last))
              : TypeNames.primitive(code);
      parameters.add(element.concat("[]".repeat(at - start)));
      parameterCodes.append(at > start ? 'L' : code);
      at = last + 1;
    }
    resultCode = descriptor.charAt(at + 1) == '[' ? 'L' : descriptor.charAt(at + 1);
  }

  boolean isConstructor() {
    return constructor;
  }

  /** The parameter types, as {@link TypeNames#typeKey} spells them. */
  List<String> parameters() {
    return parameters;
  }

  /** The descriptor letter of a slot's type, with {@code L} for arrays too. */
  char code(int slot) {
    if (slot < 0) {
      return slot == Effect.THIS ? 'L' : resultCode;
    }
    return slot < parameterCodes.length() ? parameterCodes.charAt(slot) : ABSENT;
  }
}
