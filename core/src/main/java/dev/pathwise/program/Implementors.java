package dev.pathwise.program;

import com.google.common.collect.ImmutableList;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Types;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import org.jspecify.annotations.Nullable;

/** The concrete target classes and lambdas under each type. */
final class Implementors {
  /** The methods found for a call, which are all of them unless the search stopped early. */
  private record Search(List<MethodInfo> found, boolean finished) {}

  private static final Comparator<MethodInfo> BY_OWNER =
      Comparator.comparing(method -> method.owner().name());

  private final Hierarchy hierarchy;
  private final Linker linker;
  private final Map<String, List<ClassInfo>> subclasses = new HashMap<>();
  private final Set<String> lambdaTypes = new HashSet<>();
  private final ConcurrentMap<MethodRef, Search> searches = new ConcurrentHashMap<>();

  Implementors(List<ClassInfo> targets, Hierarchy hierarchy, Linker linker) {
    this.hierarchy = hierarchy;
    this.linker = linker;
    Set<String> implementedByLambdas = new HashSet<>();
    for (ClassInfo target : targets) {
      if (!target.isAbstract()) {
        for (String supertype : hierarchy.ancestry(target.name()).names()) {
          subclasses.computeIfAbsent(supertype, key -> new ArrayList<>()).add(target);
        }
      }
      for (MethodInfo method : target.methods()) {
        implementedByLambdas.addAll(method.code().lambdaTypes());
      }
    }
    for (String type : implementedByLambdas) {
      lambdaTypes.addAll(hierarchy.ancestry(type).names());
    }
  }

  boolean hasLambdas(String type) {
    return lambdaTypes.contains(type);
  }

  @Nullable List<MethodInfo> of(MethodRef ref, int max) {
    Search search = searches.get(ref);
    if (search == null || (!search.finished() && search.found().size() <= max)) {
      search = search(ref, max);
      searches.put(ref, search);
    }
    return search.found().size() > max ? null : search.found();
  }

  private Search search(MethodRef ref, int max) {
    Set<MethodInfo> found = new HashSet<>();
    ClassInfo owner = hierarchy.find(ref.owner());
    if (Types.isArray(ref.owner()) || (owner != null && !owner.isAbstract())) {
      addSelected(ref.owner(), ref, found);
    }
    Iterator<ClassInfo> remaining = subclasses.getOrDefault(ref.owner(), List.of()).iterator();
    while (remaining.hasNext() && found.size() <= max) {
      addSelected(remaining.next().name(), ref, found);
    }
    return new Search(ImmutableList.sortedCopyOf(BY_OWNER, found), !remaining.hasNext());
  }

  private void addSelected(String exactClass, MethodRef ref, Set<MethodInfo> found) {
    MethodInfo selected = linker.select(exactClass, ref);
    if (selected != null) {
      found.add(selected);
    }
  }
}
