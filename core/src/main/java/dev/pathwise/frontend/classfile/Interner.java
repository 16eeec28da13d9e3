package dev.pathwise.frontend.classfile;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Types;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/** One object for each name and reference of a program. Safe for any number of threads. */
public final class Interner {
  private final ConcurrentMap<String, String> names = new ConcurrentHashMap<>(1 << 13);
  private final ConcurrentMap<MethodRef, MethodRef> methods = new ConcurrentHashMap<>(1 << 13);
  private final ConcurrentMap<FieldRef, FieldRef> fields = new ConcurrentHashMap<>(1 << 12);

  public String name(String name) {
    String known = names.get(name);
    return known != null ? known : add(names, name);
  }

  /** A class name or an array descriptor; throws if it is malformed. */
  public String type(String type) {
    check(Types.isArray(type) ? endOfType(type, 0) == type.length() : !type.isEmpty());
    return name(type);
  }

  public List<String> types(String @Nullable [] types) {
    if (types == null) {
      return List.of();
    }
    String[] interned = new String[types.length];
    for (int i = 0; i < types.length; i++) {
      interned[i] = type(types[i]);
    }
    return List.of(interned);
  }

  /** Throws if the reference is malformed, so that nothing downstream meets one. */
  public MethodRef method(String owner, String name, String descriptor) {
    MethodRef known = methods.get(new MethodRef(owner, name, descriptor));
    if (known != null) {
      return known;
    }
    checkMethodDescriptor(descriptor);
    return add(methods, new MethodRef(type(owner), name(name), name(descriptor)));
  }

  /** Throws if the reference is malformed. */
  public FieldRef field(String owner, String name, String descriptor) {
    FieldRef known = fields.get(new FieldRef(owner, name, descriptor));
    if (known != null) {
      return known;
    }
    check(endOfType(descriptor, 0) == descriptor.length());
    return add(fields, new FieldRef(type(owner), name(name), name(descriptor)));
  }

  static void checkMethodDescriptor(String descriptor) {
    check(descriptor.charAt(0) == '(');
    int at = 1;
    while (descriptor.charAt(at) != ')') {
      at = endOfType(descriptor, at);
    }
    int end = descriptor.charAt(at + 1) == 'V' ? at + 2 : endOfType(descriptor, at + 1);
    check(end == descriptor.length());
  }

  private static int endOfType(String descriptor, int start) {
    int at = start;
    while (descriptor.charAt(at) == '[') {
      at++;
    }
    if (descriptor.charAt(at) == 'L') {
      int end = descriptor.indexOf(';', at);
      check(end > at + 1 && descriptor.charAt(at + 1) != '[');
      return end + 1;
    }
    check("ZBCSIJFD".indexOf(descriptor.charAt(at)) >= 0);
    return at + 1;
  }

  private static void check(boolean wellFormed) {
    if (!wellFormed) {
      throw new IllegalArgumentException("malformed type");
    }
  }

  private static <T> T add(ConcurrentMap<T, T> table, T value) {
    T earlier = table.putIfAbsent(value, value);
    return earlier == null ? value : earlier;
  }
}
