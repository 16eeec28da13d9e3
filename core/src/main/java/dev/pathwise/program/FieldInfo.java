package dev.pathwise.program;

import dev.pathwise.ir.FieldRef;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A declared field. There is one object for each field of a program. */
public final class FieldInfo {
  /**
   * What the class file says about a field.
   *
   * @param constantValue the Long or String of its ConstantValue attribute
   */
  public record Declaration(
      FieldRef ref,
      int access,
      Annotations annotations,
      @Nullable Object constantValue,
      Map<Integer, String> switchCases) {}

  private final ClassInfo owner;
  private final Declaration declaration;
  private final int access;

  FieldInfo(ClassInfo owner, Declaration declaration) {
    this.owner = owner;
    this.declaration = declaration;
    this.access = declaration.access();
  }

  public Declaration declaration() {
    return declaration;
  }

  public ClassInfo owner() {
    return owner;
  }

  public FieldRef ref() {
    return declaration.ref();
  }

  public boolean isStatic() {
    return (access & Access.STATIC) != 0;
  }

  public boolean isFinal() {
    return (access & Access.FINAL) != 0;
  }

  public boolean isVolatile() {
    return (access & Access.VOLATILE) != 0;
  }

  public boolean isTransient() {
    return (access & Access.TRANSIENT) != 0;
  }

  public boolean isPrivate() {
    return (access & Access.PRIVATE) != 0;
  }

  public boolean isProtected() {
    return (access & Access.PROTECTED) != 0;
  }

  public boolean isPublic() {
    return (access & Access.PUBLIC) != 0;
  }

  public boolean isSynthetic() {
    return (access & Access.SYNTHETIC) != 0;
  }

  public boolean isEnumConstant() {
    return (access & Access.ENUM) != 0;
  }

  public Nullness nullness() {
    return declaration.annotations().nullness();
  }

  public List<String> annotations() {
    return declaration.annotations().names();
  }

  /** For the table of an enum switch, the name of the constant that each key stands for. */
  public Map<Integer, String> switchCases() {
    return declaration.switchCases();
  }

  @Nullable Object constantValue() {
    return declaration.constantValue();
  }

  @Override
  public String toString() {
    return ref().toString();
  }
}
