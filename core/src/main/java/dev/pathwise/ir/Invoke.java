package dev.pathwise.ir;

import java.util.List;

/** A call. It has no result if the method is void or the value is dropped. */
public final class Invoke extends Instruction {
  private final Dispatch dispatch;
  private final MethodRef method;

  public Invoke(Header header, List<Operand> arguments, Dispatch dispatch, MethodRef method) {
    super(Kind.INVOKE, header, List.copyOf(arguments));
    this.dispatch = dispatch;
    this.method = method;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.INVOKE;
  }

  /** The arguments, with the receiver first unless the call is static. */
  public List<Operand> arguments() {
    return operands();
  }

  public Dispatch dispatch() {
    return dispatch;
  }

  public MethodRef method() {
    return method;
  }
}
