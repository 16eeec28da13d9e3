package dev.pathwise.model;

import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Compares model sections with the real classes that they describe. */
final class ModelAudit {
  private record Member(String name, Signature signature, boolean isStatic) {}

  private final ClassLoader loader;
  private final Set<String> complaints = new LinkedHashSet<>();

  ModelAudit(ClassLoader loader) {
    this.loader = loader;
  }

  Set<String> complaints() {
    return complaints;
  }

  /** Every class must exist, every pattern pick a member of one, and every effect fit a member. */
  void audit(Section section) {
    List<Member> members = new ArrayList<>();
    for (String name : section.names()) {
      try {
        Class<?> type = name.equals(Section.ARRAYS) ? Object[].class : load(name);
        addMembers(type, true, members);
      } catch (ClassNotFoundException e) {
        complaints.add("no class " + name);
      }
    }
    if (section.isAnnotation()) {
      return;
    }
    Map<Line, Set<Statement>> unused = new LinkedHashMap<>();
    for (Entry entry : section.entries()) {
      Set<Statement> ofLine =
          unused.computeIfAbsent(entry.line(), line -> new HashSet<>(entry.statements()));
      List<Member> picked = members.stream().filter(member -> picks(entry, member)).toList();
      if (picked.isEmpty()) {
        complain(entry.line(), "no member " + entry.pattern());
      }
      for (Member member : picked) {
        for (Statement statement : entry.statements()) {
          Effect effect = statement.cancels() ? null : statement.fit(member.signature());
          if (statement.cancels() || effect != null) {
            ofLine.remove(statement);
          }
          if (effect != null && member.isStatic() && effect.slots().contains(Effect.THIS)) {
            complain(entry.line(), "static " + member.name() + " has " + effect);
          }
        }
      }
    }
    unused.forEach(
        (line, statements) ->
            statements.forEach(each -> complain(line, each.kind() + " fits nothing")));
  }

  private static boolean picks(Entry entry, Member member) {
    return entry.pattern().matchesName(member.name())
        && entry.pattern().matchesParameters(member.signature());
  }

  private Class<?> load(String written) throws ClassNotFoundException {
    String internal = TypeNames.internalName(new Line("", 0, ""), written);
    return Class.forName(internal.replace('/', '.'), false, loader);
  }

  private static void addMembers(Class<?> type, boolean withConstructors, List<Member> members) {
    List<Executable> declared = new ArrayList<>(List.of(type.getDeclaredMethods()));
    if (withConstructors) {
      declared.addAll(List.of(type.getDeclaredConstructors()));
    }
    for (Executable each : declared) {
      int modifiers = each.getModifiers();
      if (Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers)) {
        String name = each instanceof Method ? each.getName() : Signature.CONSTRUCTOR;
        members.add(
            new Member(name, new Signature(name, descriptor(each)), Modifier.isStatic(modifiers)));
      }
    }
    for (Class<?> parent : parents(type)) {
      addMembers(parent, false, members);
    }
  }

  static List<Class<?>> parents(Class<?> type) {
    List<Class<?>> parents = new ArrayList<>(List.of(type.getInterfaces()));
    if (type.getSuperclass() != null) {
      parents.add(0, type.getSuperclass());
    } else if (type.isInterface()) {
      parents.add(Object.class);
    }
    return parents;
  }

  static String descriptor(Executable member) {
    Class<?> result = member instanceof Method method ? method.getReturnType() : void.class;
    return MethodType.methodType(result, member.getParameterTypes()).toMethodDescriptorString();
  }

  private void complain(Line line, String problem) {
    complaints.add(line.error(problem).getMessage());
  }
}
