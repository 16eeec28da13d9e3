package dev.pathwise.ir;

import java.util.ArrayList;
import java.util.List;

/** Conversions between internal names, descriptors and the names that people read. */
public final class Types {
  public static final String OBJECT = "java/lang/Object";

  private Types() {}

  /**
   * Turns {@code java/util/Map$Entry} into {@code java.util.Map$Entry}, and {@code [I} into {@code
   * int[]}.
   */
  public static String binaryName(String type) {
    if (!isArray(type)) {
      return type.replace('/', '.');
    }
    String element = type.substring(1);
    String name =
        switch (element) {
          case "Z" -> "boolean";
          case "B" -> "byte";
          case "C" -> "char";
          case "S" -> "short";
          case "I" -> "int";
          case "J" -> "long";
          case "F" -> "float";
          case "D" -> "double";
          default -> binaryName(internalName(element));
        };
    return name + "[]";
  }

  /** The binary name without its package: {@code Map$Entry}, {@code String[]}. */
  public static String simpleName(String type) {
    String name = binaryName(type);
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** The internal name of a class's package; empty for the unnamed one. */
  public static String packageName(String type) {
    return type.substring(0, Math.max(0, type.lastIndexOf('/')));
  }

  public static boolean isArray(String type) {
    return type.startsWith("[");
  }

  public static boolean isReference(String descriptor) {
    char first = descriptor.charAt(0);
    return first == 'L' || first == '[';
  }

  /** The class that a descriptor names. Descriptors of arrays and primitives stay as they are. */
  public static String internalName(String descriptor) {
    return descriptor.startsWith("L") && descriptor.endsWith(";")
        ? descriptor.substring(1, descriptor.length() - 1)
        : descriptor;
  }

  /** The descriptor of a class or an array. */
  public static String descriptor(String type) {
    return isArray(type) ? type : 'L' + type + ';';
  }

  /** The descriptor of a method descriptor's result. */
  public static String returnType(String methodDescriptor) {
    int at = 1;
    while (methodDescriptor.charAt(at) != ')') {
      at = endOfType(methodDescriptor, at);
    }
    return methodDescriptor.substring(at + 1);
  }

  static List<String> parameterTypes(String methodDescriptor) {
    List<String> types = new ArrayList<>();
    for (int at = 1; methodDescriptor.charAt(at) != ')'; ) {
      int end = endOfType(methodDescriptor, at);
      types.add(methodDescriptor.substring(at, end));
      at = end;
    }
    return List.copyOf(types);
  }

  private static int endOfType(String descriptor, int start) {
    int at = start;
    while (descriptor.charAt(at) == '[') {
      at++;
    }
    return Math.max(at, descriptor.charAt(at) == 'L' ? descriptor.indexOf(';', at) : at) + 1;
  }
}
