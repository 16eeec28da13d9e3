package dev.pathwise.program;

import dev.pathwise.ir.Types;
import org.jspecify.annotations.Nullable;

/** One method's code could not be turned into IR. The message names it and the cause. */
public final class LoweringException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public LoweringException(MethodInfo method, String reason, @Nullable Throwable cause) {
    super(
        "cannot read the code of "
            + Types.binaryName(method.owner().name())
            + '.'
            + method.ref().name()
            + " in "
            + method.owner().origin()
            + ": "
            + reason,
        cause);
  }
}
