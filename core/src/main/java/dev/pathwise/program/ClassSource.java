package dev.pathwise.program;

import dev.pathwise.finding.Problem;
import dev.pathwise.ir.Body;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a program gets what it does not hold. Called from any thread. */
public interface ClassSource {
  /** Parses a dependency or a JDK class; null if there is none or it is damaged. */
  @Nullable ClassInfo load(String name);

  /** Whether a dependency or JDK class of that name exists, without parsing it. */
  boolean contains(String name);

  /** Lowers a method that has code, or throws {@link LoweringException}. */
  Body lower(MethodInfo method);

  /** The problems met so far. */
  List<Problem> problems();
}
