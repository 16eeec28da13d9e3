package dev.pathwise.program;

import dev.pathwise.ir.MethodRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declared method. There is one object for each method of a program. */
public final class MethodInfo {
  /**
   * What the class file says about a method.
   *
   * @param parameters the annotations by index in the descriptor; empty if no parameter has any
   */
  public record Declaration(
      MethodRef ref,
      int access,
      List<String> exceptions,
      Annotations annotations,
      List<Annotations> parameters,
      CodeFacts code) {}

  private final ClassInfo owner;
  private final Declaration declaration;
  private final int access;
  private final @Nullable MethodInfo nextOverload;

  MethodInfo(ClassInfo owner, Declaration declaration, @Nullable MethodInfo nextOverload) {
    this.owner = owner;
    this.declaration = declaration;
    this.access = declaration.access();
    this.nextOverload = nextOverload;
  }

  public Declaration declaration() {
    return declaration;
  }

  public ClassInfo owner() {
    return owner;
  }

  public MethodRef ref() {
    return declaration.ref();
  }

  public boolean isStatic() {
    return (access & Access.STATIC) != 0;
  }

  public boolean isPrivate() {
    return (access & Access.PRIVATE) != 0;
  }

  public boolean isPublic() {
    return (access & Access.PUBLIC) != 0;
  }

  public boolean isProtected() {
    return (access & Access.PROTECTED) != 0;
  }

  public boolean isFinal() {
    return (access & Access.FINAL) != 0;
  }

  public boolean isAbstract() {
    return (access & Access.ABSTRACT) != 0;
  }

  public boolean isNative() {
    return (access & Access.NATIVE) != 0;
  }

  public boolean isSynchronized() {
    return (access & Access.SYNCHRONIZED) != 0;
  }

  public boolean isSynthetic() {
    return (access & Access.SYNTHETIC) != 0;
  }

  public boolean isBridge() {
    return (access & Access.BRIDGE) != 0;
  }

  /** Whether it holds no code of the source, as a bridge does. Nothing is reported in it. */
  public boolean isGlue() {
    return Glue.includes(this);
  }

  public boolean isVarargs() {
    return (access & Access.VARARGS) != 0;
  }

  public boolean isConstructor() {
    return ref().name().equals("<init>");
  }

  public boolean isStaticInitializer() {
    return ref().name().equals("<clinit>");
  }

  /** Whether there is a body to lower, which is never so for a JDK method. */
  public boolean hasCode() {
    return codeSize() > 0;
  }

  /** The number of bytecode instructions. */
  public int codeSize() {
    return code().size();
  }

  /** The classes in the {@code throws} clause. */
  public List<String> exceptions() {
    return declaration.exceptions();
  }

  /** The annotations of the method and of its result type. */
  public List<String> annotations() {
    return declaration.annotations().names();
  }

  public Nullness returnNullness() {
    return declaration.annotations().nullness();
  }

  /** The annotations of a parameter, by its index in {@link MethodRef#parameterTypes}. */
  public List<String> parameterAnnotations(int index) {
    return parameter(index).names();
  }

  public Nullness parameterNullness(int index) {
    return parameter(index).nullness();
  }

  /** The distinct calls in code order, the targets of lambdas included. */
  public List<CallSite> calls() {
    return code().calls();
  }

  /** The distinct classes that it makes objects of. */
  public List<String> instantiated() {
    return code().instantiated();
  }

  /** Everything that was noted about the code, field accesses included. */
  public CodeFacts code() {
    return declaration.code();
  }

  @Nullable MethodInfo nextOverload() {
    return nextOverload;
  }

  private Annotations parameter(int index) {
    List<Annotations> parameters = declaration.parameters();
    return index < parameters.size() ? parameters.get(index) : Annotations.NONE;
  }

  @Override
  public String toString() {
    return ref().toString();
  }
}
