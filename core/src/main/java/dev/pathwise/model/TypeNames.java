package dev.pathwise.model;

import java.util.List;

/** Converts between types as model files spell them and as class files do. */
final class TypeNames {
  private static final String PRIMITIVE_CODES = "ZBCSIJFD";
  private static final List<String> PRIMITIVES =
      List.of("boolean", "byte", "char", "short", "int", "long", "float", "double");

  private TypeNames() {}

  /** One spelling for {@code a.Map.Entry}, {@code a.Map$Entry} and {@code a/Map$Entry}. */
  static String key(String name) {
    return name.replace('.', '/').replace('$', '/');
  }

  static String primitive(char code) {
    return PRIMITIVES.get(PRIMITIVE_CODES.indexOf(code));
  }

  /** Checks a written class name and returns it. */
  static String className(Line line, String name) {
    boolean atStart = true;
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      boolean separates = c == '.' || c == '/';
      if (separates ? atStart || i == name.length() - 1 : !isNamePart(c)) {
        throw line.error(Line.quote(name) + " is not a class name");
      }
      atStart = separates;
    }
    if (atStart) {
      throw line.error("a class name is missing");
    }
    return name;
  }

  /** Other JVM languages allow far more in a name than Java does, so only punctuation is out. */
  static boolean isNamePart(char c) {
    return c > 'z'
        ? !Character.isWhitespace(c)
        : c >= 'a' || (c > ' ' && ".;[]/<>(),:*@".indexOf(c) < 0);
  }

  /** Checks a written type, which may be primitive or an array, and returns its key. */
  static String typeKey(Line line, String written) {
    String element = elementOf(written);
    return key(className(line, element)).concat("[]".repeat(dimensionsOf(written)));
  }

  /** The internal name of a written class or array type. */
  static String internalName(Line line, String written) {
    String element = className(line, elementOf(written));
    int dimensions = dimensionsOf(written);
    int primitive = PRIMITIVES.indexOf(element);
    if (primitive < 0) {
      return dimensions == 0
          ? nested(element)
          : String.join("", "[".repeat(dimensions), "L", nested(element), ";");
    }
    if (dimensions == 0) {
      throw line.error(Line.quote(written) + " is not a class or array type");
    }
    return "[".repeat(dimensions).concat(PRIMITIVE_CODES.substring(primitive, primitive + 1));
  }

  /** Whatever follows a capitalised name is nested in it. */
  private static String nested(String name) {
    char[] letters = name.toCharArray();
    boolean inClass = Character.isUpperCase(letters[0]);
    for (int i = 0; i < letters.length; i++) {
      if (letters[i] == '.') {
        letters[i] = inClass ? '$' : '/';
        inClass |= Character.isUpperCase(letters[i + 1]);
      }
    }
    return new String(letters);
  }

  private static String elementOf(String written) {
    int end = written.endsWith("...") ? written.length() - 3 : written.length();
    while (written.startsWith("[]", end - 2)) {
      end -= 2;
    }
    return written.substring(0, end);
  }

  private static int dimensionsOf(String written) {
    // Halving rounds the three dots of a variable arity down to one dimension.
    return (written.length() - elementOf(written).length()) / 2;
  }
}
