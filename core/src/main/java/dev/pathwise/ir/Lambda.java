package dev.pathwise.ir;

import java.util.List;

/** Makes a lambda or a method reference. */
public final class Lambda extends Instruction {
  private final String interfaceType;
  private final String methodName;
  private final MethodRef target;
  private final Dispatch dispatch;
  private final boolean isConstructor;

  public Lambda(
      Header header,
      List<Operand> captured,
      String interfaceType,
      String methodName,
      MethodRef target,
      Dispatch dispatch,
      boolean isConstructor) {
    super(Kind.LAMBDA, header, List.copyOf(captured));
    this.interfaceType = interfaceType;
    this.methodName = methodName;
    this.target = target;
    this.dispatch = dispatch;
    this.isConstructor = isConstructor;
  }

  public static boolean classof(Kinded node) {
    return node.kind() == Kind.LAMBDA;
  }

  /** The values that come before the interface method's arguments in the call of the target. */
  public List<Operand> captured() {
    return operands();
  }

  public String interfaceType() {
    return interfaceType;
  }

  /** The name of the interface method that is implemented. */
  public String methodName() {
    return methodName;
  }

  public MethodRef target() {
    return target;
  }

  /** How the target is called. */
  public Dispatch dispatch() {
    return dispatch;
  }

  /** Whether this is {@code T::new}, which allocates the receiver of its target. */
  public boolean isConstructor() {
    return isConstructor;
  }
}
