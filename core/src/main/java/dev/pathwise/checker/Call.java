package dev.pathwise.checker;

import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Types;
import dev.pathwise.model.Effect;
import dev.pathwise.model.Model;
import dev.pathwise.state.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A call.
 *
 * @param operands the receiver, if there is one, then the arguments
 * @param result null before the call, after a failed one, and for a void method
 */
public record Call(
    MethodRef method, Dispatch dispatch, Model model, List<Value> operands, @Nullable Value result)
    implements Event {
  /** Stands for entering the receiver's monitor. */
  public static final MethodRef MONITOR_ENTER =
      new MethodRef("java/lang/Object", "<monitorenter>", "()V");

  /** Stands for leaving the receiver's monitor. */
  public static final MethodRef MONITOR_EXIT =
      new MethodRef("java/lang/Object", "<monitorexit>", "()V");

  /** The object called, or for a static method its first argument. */
  public Value receiver() {
    return operands.get(0);
  }

  /** A declared argument, counted from 0. */
  public Value argument(int index) {
    return operands.get(dispatch == Dispatch.STATIC ? index : index + 1);
  }

  /** The value in a library model's slot. */
  public @Nullable Value at(int slot) {
    return slot == Effect.RETURN ? result : slot == Effect.THIS ? receiver() : argument(slot);
  }

  /** What the call makes: a constructor's new object, or else the result. */
  public @Nullable Value product() {
    return method.name().equals("<init>") ? receiver() : result;
  }

  /** The method as users know it, such as {@code readLine()} or {@code new FileReader()}. */
  public String display() {
    return display(method);
  }

  /** As {@link #display()}, for any method. */
  public static String display(MethodRef method) {
    return (method.name().equals("<init>")
            ? "new " + Types.simpleName(method.owner())
            : method.name())
        + "()";
  }

  /** This call with its result. */
  public Call returning(@Nullable Value value) {
    return new Call(method, dispatch, model, operands, value);
  }

  @Override
  public Call map(UnaryOperator<Value> replace) {
    Value[] replaced = new Value[operands.size()];
    for (int i = 0; i < replaced.length; i++) {
      replaced[i] = replace.apply(operands.get(i));
    }
    return new Call(
        method,
        dispatch,
        model,
        Arrays.asList(replaced),
        result == null ? null : replace.apply(result));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Call that
        && method.equals(that.method)
        && Objects.equals(result, that.result)
        && operands.equals(that.operands);
  }

  @Override
  public int hashCode() {
    return method.hashCode() * 31 + operands.hashCode();
  }
}
