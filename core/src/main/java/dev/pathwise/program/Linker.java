package dev.pathwise.program;

import static java.util.Objects.requireNonNull;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Types;
import dev.pathwise.program.Hierarchy.Ancestry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves references to members and selects the targets of virtual calls, as the JVM does. */
final class Linker {
  private final Hierarchy hierarchy;
  private final Memo<MethodRef, MethodInfo> methods = new Memo<>(this::resolveMethod);
  private final Memo<FieldRef, FieldInfo> fields = new Memo<>(this::resolveField);
  private final Memo<String, Memo<MethodRef, MethodInfo>> methodTables =
      new Memo<>(type -> new Memo<>(ref -> select(type, ref)));

  Linker(Hierarchy hierarchy) {
    this.hierarchy = hierarchy;
  }

  @Nullable MethodInfo resolve(MethodRef ref) {
    return methods.get(ref);
  }

  @Nullable FieldInfo resolve(FieldRef ref) {
    return fields.get(ref);
  }

  @Nullable MethodInfo dispatch(String exactClass, MethodRef ref) {
    return requireNonNull(methodTables.get(exactClass)).get(ref);
  }

  /** As {@link #dispatch}, without remembering the answer. */
  @Nullable MethodInfo select(String exactClass, MethodRef ref) {
    MethodInfo resolved = resolve(ref);
    if (resolved != null && resolved.isPrivate()) {
      return resolved;
    }
    Ancestry ancestry = hierarchy.ancestry(exactClass);
    List<ClassInfo> superclasses = ancestry.superclasses();
    for (int i = 0; i < superclasses.size(); i++) {
      MethodInfo method = instanceMethod(superclasses.get(i), ref);
      if (method != null && (resolved == null || overrides(method, resolved, superclasses, i))) {
        return method.isAbstract() ? null : method;
      }
    }
    if (resolved != null
        && resolved.isFinal()
        && ancestry.set().contains(resolved.owner().name())) {
      return resolved;
    }
    MethodInfo inherited = ancestry.rooted() ? interfaceMethod(ancestry, ref) : null;
    return inherited == null || inherited.isAbstract() ? null : inherited;
  }

  /**
   * A package-private method is overridden only from its package, or through a wider override
   * there.
   */
  private static boolean overrides(
      MethodInfo method, MethodInfo resolved, List<ClassInfo> superclasses, int level) {
    if (resolved.isPublic() || resolved.isProtected() || inSamePackage(method, resolved)) {
      return true;
    }
    for (ClassInfo above : superclasses.subList(level + 1, superclasses.size())) {
      MethodInfo between = instanceMethod(above, resolved.ref());
      if (between != null
          && (between.isPublic() || between.isProtected())
          && inSamePackage(between, resolved)) {
        return true;
      }
    }
    return false;
  }

  private static boolean inSamePackage(MethodInfo one, MethodInfo other) {
    return Types.packageName(one.owner().name()).equals(Types.packageName(other.owner().name()));
  }

  private @Nullable MethodInfo resolveMethod(MethodRef ref) {
    ClassInfo owner = hierarchy.find(ref.owner());
    if (owner != null) {
      MethodInfo declared = owner.method(ref.name(), ref.descriptor());
      if (declared != null || ref.name().equals("<init>")) {
        return declared;
      }
    }
    Ancestry ancestry = hierarchy.ancestry(ref.owner());
    boolean onInterface = owner != null && owner.isInterface();
    for (ClassInfo type : ancestry.superclasses()) {
      MethodInfo method = type.method(ref.name(), ref.descriptor());
      if (method != null && (!onInterface || method.isPublic())) {
        return method;
      }
    }
    if (ref.owner().equals("java/lang/invoke/MethodHandle")
        || ref.owner().equals("java/lang/invoke/VarHandle")) {
      // Their native varargs methods take any descriptor.
      MethodInfo method = owner == null ? null : owner.firstMethodNamed(ref.name());
      if (method != null && method.isNative() && method.isVarargs()) {
        return method;
      }
    }
    MethodInfo inherited = interfaceMethod(ancestry, ref);
    // A missing superclass would win over a default method, so its code cannot be relied on.
    return inherited == null || ancestry.rooted() || inherited.isAbstract() ? inherited : null;
  }

  /**
   * The most specific declaration among the superinterfaces, with a default before an abstract one.
   */
  private @Nullable MethodInfo interfaceMethod(Ancestry ancestry, MethodRef ref) {
    List<MethodInfo> candidates = new ArrayList<>();
    for (String name : ancestry.names()) {
      ClassInfo type = hierarchy.find(name);
      MethodInfo method = type != null && type.isInterface() ? instanceMethod(type, ref) : null;
      if (method != null) {
        candidates.add(method);
      }
    }
    MethodInfo best = null;
    for (MethodInfo candidate : candidates) {
      if ((best == null || (best.isAbstract() && !candidate.isAbstract()))
          && !isOverridden(candidate, candidates)) {
        best = candidate;
      }
    }
    return best;
  }

  private boolean isOverridden(MethodInfo method, List<MethodInfo> candidates) {
    for (MethodInfo other : candidates) {
      if (other != method
          && hierarchy.ancestry(other.owner().name()).set().contains(method.owner().name())) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable MethodInfo instanceMethod(ClassInfo type, MethodRef ref) {
    MethodInfo method = type.method(ref.name(), ref.descriptor());
    return method == null || method.isStatic() || method.isPrivate() ? null : method;
  }

  private @Nullable FieldInfo resolveField(FieldRef ref) {
    // Depth first: a class, then its interfaces, then its superclass.
    Deque<String> pending = new ArrayDeque<>();
    Set<String> seen = new HashSet<>();
    pending.push(ref.owner());
    while (!pending.isEmpty()) {
      String name = pending.pop();
      ClassInfo type = seen.add(name) ? hierarchy.find(name) : null;
      if (type == null) {
        continue;
      }
      FieldInfo field = type.field(ref.name(), ref.descriptor());
      if (field != null) {
        return field;
      }
      if (type.superName() != null) {
        pending.push(type.superName());
      }
      for (int i = type.interfaces().size() - 1; i >= 0; i--) {
        pending.push(type.interfaces().get(i));
      }
    }
    return null;
  }
}
