package dev.pathwise.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class and its members. There is one object for each class of a program. */
public final class ClassInfo {
  /** What the class file says about the class itself. */
  public record Declaration(
      String name,
      int access,
      @Nullable String superName,
      List<String> interfaces,
      String sourceFile,
      Language language,
      List<String> annotations) {}

  private final Declaration declaration;
  private final int access;
  private final String origin;
  private final Role role;
  private final long contentHash;
  private final List<MethodInfo> methods;
  private final List<FieldInfo> fields;

  /** The first method of each name; its overloads are chained to it. */
  private final Map<String, MethodInfo> methodsByName;

  private final Map<String, FieldInfo> fieldsByName;

  public ClassInfo(
      Declaration declaration,
      List<MethodInfo.Declaration> methods,
      List<FieldInfo.Declaration> fields,
      String origin,
      Role role,
      long contentHash) {
    this.declaration = declaration;
    this.access = declaration.access();
    this.origin = origin;
    this.role = role;
    this.contentHash = contentHash;
    this.methodsByName = new HashMap<>(methods.size() * 2);
    MethodInfo[] ownMethods = new MethodInfo[methods.size()];
    for (int i = ownMethods.length - 1; i >= 0; i--) {
      String name = methods.get(i).ref().name();
      ownMethods[i] = new MethodInfo(this, methods.get(i), methodsByName.get(name));
      methodsByName.put(name, ownMethods[i]);
    }
    this.methods = List.of(ownMethods);
    this.fieldsByName = new HashMap<>(fields.size() * 2);
    FieldInfo[] ownFields = new FieldInfo[fields.size()];
    for (int i = 0; i < ownFields.length; i++) {
      ownFields[i] = new FieldInfo(this, fields.get(i));
      fieldsByName.putIfAbsent(ownFields[i].ref().name(), ownFields[i]);
    }
    this.fields = List.of(ownFields);
  }

  public Declaration declaration() {
    return declaration;
  }

  public String name() {
    return declaration.name();
  }

  public @Nullable String superName() {
    return declaration.superName();
  }

  public List<String> interfaces() {
    return declaration.interfaces();
  }

  public boolean isInterface() {
    return (access & Access.INTERFACE) != 0;
  }

  /** Whether it is an abstract class or an interface. */
  public boolean isAbstract() {
    return (access & (Access.ABSTRACT | Access.INTERFACE)) != 0;
  }

  public boolean isFinal() {
    return (access & Access.FINAL) != 0;
  }

  public boolean isEnum() {
    return (access & Access.ENUM) != 0;
  }

  public boolean isPublic() {
    return (access & Access.PUBLIC) != 0;
  }

  public boolean isSynthetic() {
    return (access & Access.SYNTHETIC) != 0;
  }

  /** The source file's name as the class file gives it; empty if it does not. */
  public String sourceFile() {
    return declaration.sourceFile();
  }

  /** The path of the folder or archive that holds it. */
  public String origin() {
    return origin;
  }

  public Role role() {
    return role;
  }

  public Language language() {
    return declaration.language();
  }

  /** A hash of the class file's bytes. */
  public long contentHash() {
    return contentHash;
  }

  public List<String> annotations() {
    return declaration.annotations();
  }

  /** The declared methods in class file order. */
  public List<MethodInfo> methods() {
    return methods;
  }

  public List<FieldInfo> fields() {
    return fields;
  }

  /** A method that this class itself declares. */
  public @Nullable MethodInfo method(String name, String descriptor) {
    MethodInfo method = methodsByName.get(name);
    while (method != null && !method.ref().descriptor().equals(descriptor)) {
      method = method.nextOverload();
    }
    return method;
  }

  /** A field that this class itself declares. */
  public @Nullable FieldInfo field(String name, String descriptor) {
    FieldInfo first = fieldsByName.get(name);
    if (first == null || first.ref().descriptor().equals(descriptor)) {
      return first;
    }
    // Obfuscators give one name to fields of different types.
    for (FieldInfo field : fields) {
      if (field.ref().name().equals(name) && field.ref().descriptor().equals(descriptor)) {
        return field;
      }
    }
    return null;
  }

  /** The names of an enum's constants in ordinal order. */
  public List<String> enumConstants() {
    List<String> names = new ArrayList<>();
    for (FieldInfo field : fields) {
      if (field.isEnumConstant()) {
        names.add(field.ref().name());
      }
    }
    return names;
  }

  @Nullable MethodInfo firstMethodNamed(String name) {
    return methodsByName.get(name);
  }

  @Override
  public String toString() {
    return name();
  }
}
