package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.model.EffectKind;
import dev.pathwise.model.Model;
import dev.pathwise.model.Models;
import dev.pathwise.program.Answer;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import dev.pathwise.program.Role;
import dev.pathwise.state.Sort;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Resolves method references to {@link Callee}s, once each. Safe for all threads. */
public final class Callees {
  /** The instructions of a method that does nothing, or only returns a constant. */
  private static final int STUB_SIZE = 2;

  private final Program program;
  private final Models models;
  private final Map<Dispatch, Map<MethodRef, Callee>> known = new EnumMap<>(Dispatch.class);

  public Callees(Program program, Models models) {
    this.program = program;
    this.models = models;
    for (Dispatch dispatch : Dispatch.values()) {
      known.put(dispatch, new ConcurrentHashMap<>(4096));
    }
  }

  public Callee of(MethodRef method, Dispatch dispatch) {
    Map<MethodRef, Callee> byMethod = requireNonNull(known.get(dispatch));
    Callee callee = byMethod.get(method);
    if (callee == null) {
      callee = resolve(method, dispatch, false);
      byMethod.put(method, callee);
    }
    return callee;
  }

  /** What a virtual call to {@code callee} reaches on a receiver of that sort. */
  public Callee on(Callee callee, Sort receiver) {
    Map<String, Callee> byType = receiver.exact() ? callee.exact : callee.bounded;
    Callee narrowed = byType.get(receiver.descriptor());
    if (narrowed == null) {
      narrowed = narrow(callee, receiver);
      byType.put(receiver.descriptor(), narrowed);
    }
    return narrowed;
  }

  private Callee narrow(Callee callee, Sort receiver) {
    MethodInfo declared = callee.declaration;
    boolean fixed = declared != null && (declared.isPrivate() || declared.isFinal());
    if (fixed
        || !receiver.descriptor().startsWith("L")
        || program.isSubtype(receiver.type(), callee.method.owner()) != Answer.YES) {
      return callee;
    }
    MethodRef method =
        new MethodRef(receiver.type(), callee.method.name(), callee.method.descriptor());
    return receiver.exact()
        ? resolve(method, Dispatch.VIRTUAL, true)
        : of(method, Dispatch.VIRTUAL);
  }

  private Callee resolve(MethodRef method, Dispatch dispatch, boolean exact) {
    List<String> owners = program.supertypes(method.owner());
    MethodInfo declaration =
        exact ? program.dispatch(method.owner(), method) : program.resolve(method);
    // Static methods are not inherited from interfaces.
    Model model =
        models.find(
            dispatch == Dispatch.STATIC && declaration != null
                ? List.of(declaration.owner().name())
                : owners,
            method.name(),
            method.descriptor());
    boolean inJdk = declaration != null && declaration.owner().role() == Role.JDK;
    // A model of the very method stands in for its code, and a lock's own code would only repeat
    // its model.
    boolean modelWins =
        !model.isEmpty()
            && (declaration == null
                || model.has(EffectKind.LOCKS)
                || model.has(EffectKind.TRY_LOCKS)
                || model.has(EffectKind.UNLOCKS)
                || (!inJdk
                    && !models
                        .find(
                            List.of(declaration.owner().name()), method.name(), method.descriptor())
                        .isEmpty()));
    // A guard is modelled for when its library is missing; its code says more.
    boolean isGuard = model.has(EffectKind.TRUE_IF_NULL) || model.has(EffectKind.FALSE_IF_NULL);
    modelWins &= !(isGuard && declaration != null && declaration.owner().role() == Role.TARGET);
    boolean overridable =
        dispatch == Dispatch.VIRTUAL
            && !exact
            && declaration != null
            && !declaration.isPrivate()
            && !declaration.isFinal()
            && !declaration.owner().isFinal();
    List<MethodInfo> targets =
        modelWins || declaration == null
            ? List.of()
            : overridable ? implementations(method, declaration) : List.of(declaration);
    for (MethodInfo target : targets) {
      if (!target.hasCode() || target.owner().role() == Role.JDK) {
        targets = List.of();
      }
    }
    return new Callee(
        method, dispatch, model, owners, declaration, targets, overridable, modelWins || inJdk);
  }

  private List<MethodInfo> implementations(MethodRef method, MethodInfo declaration) {
    ClassInfo owner = program.find(method.owner());
    // A dependency's subclasses are not looked for, and they are what replaces a stub.
    boolean isForeignStub = declaration.owner().role() == Role.DEPENDENCY && isStub(declaration);
    if (owner == null
        || owner.role() == Role.JDK
        || (isForeignStub && owner.role() == Role.DEPENDENCY)
        || (declaration.isAbstract()
            && (owner.role() == Role.DEPENDENCY || program.hasLambdas(owner.name())))) {
      return List.of();
    }
    List<MethodInfo> found = program.implementations(method, Budgets.CALL_TARGETS);
    return found == null ? List.of() : found.isEmpty() ? List.of(declaration) : found;
  }

  /** Whether the method is there only to be overridden. */
  static boolean isStub(MethodInfo method) {
    return method.owner().isAbstract() && method.codeSize() <= STUB_SIZE;
  }
}
