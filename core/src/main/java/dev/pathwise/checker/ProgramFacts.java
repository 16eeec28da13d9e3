package dev.pathwise.checker;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.model.Model;
import dev.pathwise.program.CodeFacts;
import dev.pathwise.program.FieldInfo;
import dev.pathwise.program.FieldUsage;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.ResultUsage;
import dev.pathwise.program.Role;
import dev.pathwise.state.TypeOracle;
import org.jspecify.annotations.Nullable;

/** What is known of the whole program. Types are internal names. */
public interface ProgramFacts extends TypeOracle {
  /** The method that a reference resolves to; null if its class is missing. */
  @Nullable MethodInfo method(MethodRef method);

  /** The field that a reference resolves to; null if its class is missing. */
  @Nullable FieldInfo field(FieldRef field);

  /** How the scanned code treats the method's result. */
  ResultUsage usage(MethodInfo method);

  /** How the scanned code reads and writes the field. */
  FieldUsage usage(FieldInfo field);

  /**
   * What the method calls, reads and writes. Ask here rather than the method, so that the cache
   * knows of the question.
   */
  CodeFacts code(MethodInfo method);

  /** Whether scanned code calls the method. */
  boolean isCalled(MethodInfo method);

  /** Whether the method overrides or implements one that a supertype declares. */
  boolean overrides(MethodInfo method);

  /** Whether the class has a {@code close} from outside the JDK, which may shield what it wraps. */
  default boolean overridesClose(String type) {
    MethodInfo close = method(new MethodRef(type, "close", "()V"));
    return close != null && close.owner().role() != Role.JDK;
  }

  /** The library model of the annotation with this internal name. */
  Model annotationModel(String annotation);
}
