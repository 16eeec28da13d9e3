package dev.pathwise.engine;

import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.program.MethodInfo;

/**
 * Told what a {@link ProgramView}'s answers rest on. The cache reuses a method's result for as long
 * as all of that stays the same, so whatever goes unreported here can make a result stale.
 */
public interface Consulted {
  Consulted NOBODY = new Consulted() {};

  /**
   * What a class and its supertypes declare, but not their code.
   *
   * @param type an internal name or a descriptor
   */
  default void type(String type) {}

  /** The summary of a method, or that there is none to use. */
  default void summary(MethodInfo method) {}

  /** The methods that a call can reach, which rests on the subtypes of its owner. */
  default void targets(MethodRef method, Dispatch dispatch) {}

  /** What was noted about the code of the method that the reference resolves to. */
  default void code(MethodRef method) {}

  /** Whether the program calls the method, and what it does with the result. */
  default void usage(MethodRef method) {}

  /** How the program reads and writes the field that the reference resolves to. */
  default void usage(FieldRef field) {}
}
