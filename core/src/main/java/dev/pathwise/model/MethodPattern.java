package dev.pathwise.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Picks methods by name, and perhaps by parameter types.
 *
 * @param prefix whether the name was followed by {@code *}
 * @param parameters keys of the leading parameter types
 * @param open whether more parameters may follow those
 */
record MethodPattern(String name, boolean prefix, List<String> parameters, boolean open) {
  private static final String ANY_TYPE = "_";
  private static final String ANY_MORE = "..";

  /** What a class says of all its methods is not meant for the ones that every object has. */
  private static final Set<String> NEVER_BY_PREFIX =
      Set.of(
          "<init>",
          "<clinit>",
          "equals",
          "hashCode",
          "toString",
          "getClass",
          "wait",
          "notify",
          "notifyAll");

  static MethodPattern parse(Line line, String text) {
    int parenthesis = text.indexOf('(');
    String head = parenthesis < 0 ? text : text.substring(0, parenthesis).strip();
    boolean prefix = head.endsWith("*");
    String name = prefix ? head.substring(0, head.length() - 1) : head;
    if (head.equalsIgnoreCase("new") || head.equals(Signature.CONSTRUCTOR)) {
      name = Signature.CONSTRUCTOR;
    } else if (head.isEmpty() || !isName(name)) {
      throw line.error(Line.quote(text) + " is not a method; write name, name(Type, Type) or new");
    }
    if (parenthesis < 0) {
      return new MethodPattern(name, prefix, List.of(), true);
    }
    if (!text.endsWith(")")) {
      throw line.error(Line.quote(text) + " must end with ')'");
    }
    String list = text.substring(parenthesis + 1, text.length() - 1);
    List<String> parameters = new ArrayList<>();
    boolean open = false;
    for (String type : list.isBlank() ? List.<String>of() : line.items(list, "a parameter type")) {
      if (open) {
        throw line.error("'..' must come last in " + Line.quote(text));
      }
      open = type.equals(ANY_MORE);
      if (!open) {
        parameters.add(parameterKey(line, type));
      }
    }
    return new MethodPattern(name, prefix, parameters, open);
  }

  private static String parameterKey(Line line, String written) {
    List<String> words = Line.words(written);
    for (String later : words.subList(1, words.size())) {
      if ("[].".indexOf(later.charAt(0)) < 0) {
        throw line.error(Line.quote(written) + " is not a type; leave out parameter names");
      }
    }
    if (written.indexOf('<') >= 0) {
      throw line.error(Line.quote(written) + " has type arguments; write the erased type");
    }
    return TypeNames.typeKey(line, String.join("", words));
  }

  private static boolean isName(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (!TypeNames.isNamePart(name.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  boolean matchesName(String method) {
    return prefix
        ? method.startsWith(name) && !NEVER_BY_PREFIX.contains(method)
        : method.equals(name);
  }

  boolean matchesParameters(Signature signature) {
    List<String> actual = signature.parameters();
    if (open ? actual.size() < parameters.size() : actual.size() != parameters.size()) {
      return false;
    }
    for (int i = 0; i < parameters.size(); i++) {
      if (!matchesType(parameters.get(i), actual.get(i))) {
        return false;
      }
    }
    return true;
  }

  /** A type may be written without its package, or with only the end of it. */
  private static boolean matchesType(String written, String actual) {
    int start = actual.length() - written.length();
    return written.equals(ANY_TYPE)
        || (actual.endsWith(written) && (start == 0 || actual.charAt(start - 1) == '/'));
  }

  /** Greater for a pattern that says more: a longer prefix, a whole name, then parameters. */
  int specificity() {
    int ofName = prefix ? name.length() : Integer.MAX_VALUE / 4;
    return ofName * 3 + (!open ? 2 : parameters.isEmpty() ? 0 : 1);
  }
}
