package dev.pathwise.program;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import dev.pathwise.finding.Problem;
import dev.pathwise.ir.Body;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Types;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The classes to scan and everything that they can see. Safe for any number of threads; answers are
 * computed on first use, and a repeated question takes no lock.
 */
public final class Program {
  private static final Comparator<Problem> PROBLEM_ORDER =
      Comparator.comparing(Problem::level)
          .thenComparing(Problem::className)
          .thenComparing(Problem::message);

  private final List<ClassInfo> targets;
  private final ClassSource source;
  private final Hierarchy hierarchy;
  private final Linker linker;
  private final Supplier<Implementors> implementors;
  private final Supplier<UsageIndex> callUsage;
  private final Supplier<UsageIndex> fieldUsage;
  private final Memo<ClassInfo, UsageIndex> dependencyFieldUsage;
  private final Memo<FieldInfo, FieldUsage> usageByField = new Memo<>(this::computeUsage);

  public Program(List<ClassInfo> targets, ClassSource source) {
    this.targets = ImmutableList.sortedCopyOf(Comparator.comparing(ClassInfo::name), targets);
    this.source = source;
    this.hierarchy = new Hierarchy(targets, source);
    this.linker = new Linker(hierarchy);
    this.implementors = Suppliers.memoize(() -> new Implementors(this.targets, hierarchy, linker));
    this.callUsage = Suppliers.memoize(() -> UsageIndex.ofCalls(this.targets, linker));
    this.fieldUsage = Suppliers.memoize(() -> UsageIndex.ofFields(this.targets, linker));
    this.dependencyFieldUsage = new Memo<>(type -> UsageIndex.ofFields(List.of(type), linker));
  }

  /** The classes to report on, sorted by name. */
  public List<ClassInfo> targets() {
    return targets;
  }

  /** A target, a JDK class or a dependency, in that order; null for arrays and missing classes. */
  public @Nullable ClassInfo find(String name) {
    return hierarchy.find(name);
  }

  /** Whether every {@code sub} is a {@code sup}; unknown when a missing class could matter. */
  public Answer isSubtype(String sub, String sup) {
    return hierarchy.isSubtype(sub, sup);
  }

  /** The type itself, then its supertypes nearest first and Object last. Missing ones are named. */
  public List<String> supertypes(String name) {
    return hierarchy.ancestry(name).names();
  }

  /** The declaration that a reference stands for, by the JVM's rules. */
  public @Nullable MethodInfo resolve(MethodRef ref) {
    return linker.resolve(ref);
  }

  /** The declaration that a reference stands for, by the JVM's rules. */
  public @Nullable FieldInfo resolve(FieldRef ref) {
    return linker.resolve(ref);
  }

  /**
   * The method that a virtual call runs on an object of exactly that class. Null if it is abstract,
   * absent, or could be overridden by a missing superclass.
   */
  public @Nullable MethodInfo dispatch(String exactClass, MethodRef ref) {
    return linker.dispatch(exactClass, ref);
  }

  /**
   * The distinct methods that a virtual call can run, over the concrete target classes under its
   * owner and the owner itself. Sorted by class; null if there are more than {@code max}.
   */
  public @Nullable List<MethodInfo> implementations(MethodRef ref, int max) {
    return implementors.get().of(ref, max);
  }

  /** Whether some target makes a lambda of the interface or of one that extends it. */
  public boolean hasLambdas(String interfaceType) {
    return implementors.get().hasLambdas(interfaceType);
  }

  /**
   * Lowers a method. The body is not kept, so asking again repeats the work.
   *
   * @throws LoweringException if it has no code or its code is damaged
   */
  public Body body(MethodInfo method) {
    if (!method.hasCode()) {
      throw new LoweringException(method, "it has none", null);
    }
    return source.lower(method);
  }

  /** Whether a call or a lambda in some target resolves to the method. */
  public boolean isCalled(MethodInfo method) {
    return callUsage.get().isCalled(method);
  }

  /** What the targets do with the results of calls that resolve to the method. */
  public ResultUsage usage(MethodInfo method) {
    return callUsage.get().usage(method);
  }

  /** What is done with a field. Outside the targets, only final fields are known. */
  public FieldUsage usage(FieldInfo field) {
    return requireNonNull(usageByField.get(field));
  }

  /** The inputs that could not be read, sorted. Dependencies add theirs as they are first used. */
  public List<Problem> problems() {
    return ImmutableList.sortedCopyOf(PROBLEM_ORDER, source.problems());
  }

  /** The classes that targets extend, create, call or access but that are nowhere, sorted. */
  public Set<String> missingClasses() {
    Set<String> referenced = new HashSet<>();
    for (ClassInfo target : targets) {
      referenced.addAll(supertypes(target.name()));
      for (MethodInfo method : target.methods()) {
        CodeFacts code = method.code();
        for (CallSite call : code.calls()) {
          referenced.add(call.method().owner());
        }
        for (CodeFacts.FieldRead read : code.reads()) {
          referenced.add(read.field().owner());
        }
        for (CodeFacts.FieldWrite write : code.writes()) {
          referenced.add(write.field().owner());
        }
      }
    }
    referenced.removeIf(
        name -> Types.isArray(name) || hierarchy.isTarget(name) || source.contains(name));
    return new TreeSet<>(referenced);
  }

  private FieldUsage computeUsage(FieldInfo field) {
    ClassInfo owner = field.owner();
    if (owner.role() == Role.TARGET) {
      return fieldUsage.get().usage(field);
    }
    // System.out is final, yet native code sets it: without code, only constants are trusted.
    boolean known =
        field.isFinal() && (owner.role() == Role.DEPENDENCY || field.constantValue() != null);
    return known
        ? requireNonNull(dependencyFieldUsage.get(owner)).usage(field)
        : FieldUsage.UNKNOWN;
  }
}
