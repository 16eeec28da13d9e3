package dev.pathwise.program;

import static java.util.Objects.requireNonNull;

import dev.pathwise.ir.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds classes and answers questions about their supertypes. */
final class Hierarchy {
  /**
   * The supertypes of a class.
   *
   * @param superclasses the class and its superclasses, up to the first that is missing
   * @param rooted whether no superclass is missing
   * @param complete whether no supertype at all is missing
   */
  record Ancestry(
      List<String> names,
      Set<String> set,
      List<ClassInfo> superclasses,
      boolean rooted,
      boolean complete) {}

  private static final List<String> ARRAY_SUPERTYPES =
      List.of("java/lang/Cloneable", "java/io/Serializable", Types.OBJECT);

  private final Map<String, ClassInfo> targets = new HashMap<>();
  private final Memo<String, ClassInfo> others;
  private final Memo<String, Ancestry> ancestries = new Memo<>(this::computeAncestry);

  Hierarchy(List<ClassInfo> targets, ClassSource source) {
    for (ClassInfo target : targets) {
      this.targets.put(target.name(), target);
    }
    this.others = new Memo<>(name -> Types.isArray(name) ? null : source.load(name));
  }

  boolean isTarget(String name) {
    return targets.containsKey(name);
  }

  @Nullable ClassInfo find(String name) {
    ClassInfo target = targets.get(name);
    return target != null ? target : others.get(name);
  }

  Ancestry ancestry(String name) {
    return requireNonNull(ancestries.get(name));
  }

  Answer isSubtype(String sub, String sup) {
    if (sub.equals(sup) || sup.equals(Types.OBJECT)) {
      return Answer.YES;
    }
    if (Types.isArray(sup)) {
      return Types.isArray(sub) ? isElementSubtype(sub.substring(1), sup.substring(1)) : Answer.NO;
    }
    Ancestry ancestry = ancestry(sub);
    if (ancestry.set().contains(sup)) {
      return Answer.YES;
    }
    if (ancestry.complete()) {
      return Answer.NO;
    }
    // A missing interface cannot lead to a class, and nothing leads to a final one.
    ClassInfo wanted = find(sup);
    boolean excluded =
        wanted != null && (wanted.isFinal() || (ancestry.rooted() && !wanted.isInterface()));
    return excluded ? Answer.NO : Answer.UNKNOWN;
  }

  private Answer isElementSubtype(String sub, String sup) {
    return !sub.isEmpty() && !sup.isEmpty() && Types.isReference(sub) && Types.isReference(sup)
        ? isSubtype(Types.internalName(sub), Types.internalName(sup))
        : Answer.NO;
  }

  private Ancestry computeAncestry(String name) {
    List<String> names = new ArrayList<>();
    names.add(name);
    if (Types.isArray(name)) {
      names.addAll(ARRAY_SUPERTYPES);
      return new Ancestry(
          List.copyOf(names), Set.copyOf(names), ancestry(Types.OBJECT).superclasses(), true, true);
    }
    Set<String> seen = new HashSet<>(names);
    boolean needsObject = seen.add(Types.OBJECT);
    boolean complete = true;
    for (int i = 0; i < names.size(); i++) {
      ClassInfo info = find(names.get(i));
      if (info == null) {
        complete = false;
        continue;
      }
      String superName = info.superName();
      if (superName != null && seen.add(superName)) {
        names.add(superName);
      }
      for (String implemented : info.interfaces()) {
        if (seen.add(implemented)) {
          names.add(implemented);
        }
      }
    }
    if (needsObject) {
      names.add(Types.OBJECT);
    }
    Set<ClassInfo> superclasses = new LinkedHashSet<>();
    boolean rooted = false;
    for (ClassInfo info = find(name); info != null && superclasses.add(info); ) {
      String superName = info.superName();
      rooted = superName == null;
      info = superName == null ? null : find(superName);
    }
    return new Ancestry(
        List.copyOf(names), seen, List.copyOf(superclasses), rooted, complete && rooted);
  }
}
