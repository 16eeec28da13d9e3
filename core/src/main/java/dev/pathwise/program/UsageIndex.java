package dev.pathwise.program;

import dev.pathwise.program.CodeFacts.FieldRead;
import dev.pathwise.program.CodeFacts.FieldWrite;
import dev.pathwise.program.CodeFacts.ResultUse;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How the code of some classes uses methods and fields, by resolved member. */
final class UsageIndex {
  private static final ResultUsage TESTED = new ResultUsage(1, 1);
  private static final ResultUsage UNTESTED = new ResultUsage(1, 0);

  private final Set<MethodInfo> called = new HashSet<>();
  private final Map<MethodInfo, ResultUsage> results = new HashMap<>();
  private final Map<FieldInfo, FieldTally> tallies = new HashMap<>();

  private UsageIndex() {}

  static UsageIndex ofCalls(List<ClassInfo> classes, Linker linker) {
    UsageIndex index = new UsageIndex();
    for (ClassInfo type : classes) {
      for (MethodInfo method : type.methods()) {
        // Every Clojure function has a method that calls it, whether or not the program does.
        if (type.language() != Language.CLOJURE || !method.isGlue()) {
          index.addCalls(method.code(), linker);
        }
      }
    }
    return index;
  }

  static UsageIndex ofFields(List<ClassInfo> classes, Linker linker) {
    UsageIndex index = new UsageIndex();
    for (ClassInfo type : classes) {
      for (MethodInfo method : type.methods()) {
        index.addAccesses(method, linker);
      }
    }
    return index;
  }

  boolean isCalled(MethodInfo method) {
    return called.contains(method);
  }

  ResultUsage usage(MethodInfo method) {
    return results.getOrDefault(method, ResultUsage.NONE);
  }

  FieldUsage usage(FieldInfo field) {
    FieldTally tally = tallies.get(field);
    return (tally == null ? new FieldTally(field) : tally).toUsage();
  }

  private void addCalls(CodeFacts code, Linker linker) {
    for (CallSite call : code.calls()) {
      MethodInfo callee = linker.resolve(call.method());
      if (callee != null) {
        called.add(callee);
      }
    }
    for (ResultUse use : code.results()) {
      MethodInfo callee = linker.resolve(use.method());
      if (callee != null) {
        results.merge(callee, use.tested() ? TESTED : UNTESTED, ResultUsage::plus);
      }
    }
  }

  private void addAccesses(MethodInfo method, Linker linker) {
    for (FieldRead read : method.code().reads()) {
      FieldInfo field = linker.resolve(read.field());
      if (field != null) {
        tallies.computeIfAbsent(field, FieldTally::new).addReader(read.tested());
      }
    }
    for (FieldWrite write : method.code().writes()) {
      FieldInfo field = linker.resolve(write.field());
      if (field != null) {
        tallies.computeIfAbsent(field, FieldTally::new).addWrite(method, write);
      }
    }
  }
}
