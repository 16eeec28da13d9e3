package dev.pathwise.engine;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.ProgramFacts;
import dev.pathwise.finding.Rule;
import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Types;
import dev.pathwise.model.Model;
import dev.pathwise.program.Answer;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.CodeFacts;
import dev.pathwise.program.FieldInfo;
import dev.pathwise.program.FieldUsage;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import dev.pathwise.program.ResultUsage;
import dev.pathwise.state.Sort;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One method's window on the rest of the program. Every question passes through it, so that it can
 * say what the answers rest on.
 */
public final class ProgramView implements ProgramFacts {
  private final Knowledge knowledge;
  private final Program program;
  private final Function<MethodInfo, @Nullable Summary> summaries;
  private final Consulted consulted;

  /**
   * A view that takes callees' summaries from {@code summaries}, which gives null where there is
   * none to use.
   */
  public ProgramView(
      Knowledge knowledge, Function<MethodInfo, @Nullable Summary> summaries, Consulted consulted) {
    this.knowledge = knowledge;
    this.program = knowledge.program;
    this.summaries = summaries;
    this.consulted = consulted;
  }

  Registry registry() {
    return knowledge.registry();
  }

  boolean isEnabled(Rule rule) {
    return knowledge.rules.contains(rule.id());
  }

  @Nullable Summary summary(MethodInfo method) {
    consulted.summary(method);
    return summaries.apply(method);
  }

  Callee callee(MethodRef method, Dispatch dispatch) {
    consulted.type(method.owner());
    consulted.targets(method, dispatch);
    return consultingCode(knowledge.callees().of(method, dispatch));
  }

  Callee narrow(Callee callee, Sort receiver) {
    Callee narrowed = knowledge.callees().on(callee, receiver);
    consulted.type(receiver.descriptor());
    consulted.targets(narrowed.method, narrowed.dispatch);
    return consultingCode(narrowed);
  }

  /** Whether a method of an abstract class is a stub rests on its size. */
  private Callee consultingCode(Callee callee) {
    MethodInfo declaration = callee.declaration;
    if (callee.isOverridable()
        && declaration != null
        && declaration.hasCode()
        && declaration.owner().isAbstract()) {
      consulted.code(callee.method);
    }
    return callee;
  }

  FieldFacts facts(FieldRef field) {
    consulted.type(field.owner());
    consulted.usage(field);
    FieldFacts facts = knowledge.field(field);
    if (facts.readsCode()) {
      ClassInfo owner = find(facts.field().owner());
      for (MethodInfo method : owner == null ? List.<MethodInfo>of() : owner.methods()) {
        consulted.code(method.ref());
      }
    }
    return facts;
  }

  @Nullable ClassInfo find(String type) {
    consulted.type(type);
    return program.find(type);
  }

  @Override
  public Answer isSubtype(String type, String supertype) {
    consulted.type(type);
    consulted.type(supertype);
    return program.isSubtype(type, supertype);
  }

  @Override
  public boolean areDisjoint(String first, String second) {
    if (isSubtype(first, second) != Answer.NO || isSubtype(second, first) != Answer.NO) {
      return false;
    }
    if (Types.isArray(first) || Types.isArray(second)) {
      return Types.isArray(first) != Types.isArray(second);
    }
    ClassInfo a = program.find(first);
    ClassInfo b = program.find(second);
    return a != null
        && b != null
        && (a.isFinal() || b.isFinal() || (!a.isInterface() && !b.isInterface()));
  }

  @Override
  public @Nullable MethodInfo method(MethodRef method) {
    consulted.type(method.owner());
    consulted.code(method);
    return program.resolve(method);
  }

  @Override
  public @Nullable FieldInfo field(FieldRef field) {
    consulted.type(field.owner());
    return program.resolve(field);
  }

  @Override
  public ResultUsage usage(MethodInfo method) {
    consulted.type(method.owner().name());
    consulted.usage(method.ref());
    return program.usage(method);
  }

  @Override
  public FieldUsage usage(FieldInfo field) {
    consulted.type(field.owner().name());
    consulted.usage(field.ref());
    return program.usage(field);
  }

  @Override
  public boolean isCalled(MethodInfo method) {
    consulted.type(method.owner().name());
    consulted.usage(method.ref());
    return program.isCalled(method);
  }

  @Override
  public boolean overrides(MethodInfo method) {
    consulted.type(method.owner().name());
    if (method.isStatic() || method.isPrivate() || method.isConstructor()) {
      return false;
    }
    for (String name : Iterables.skip(program.supertypes(method.owner().name()), 1)) {
      ClassInfo type = program.find(name);
      if (type != null && type.method(method.ref().name(), method.ref().descriptor()) != null) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Model annotationModel(String annotation) {
    return knowledge.models.forAnnotation(annotation);
  }

  @Override
  public CodeFacts code(MethodInfo method) {
    consulted.code(method.ref());
    return method.code();
  }
}
