package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import dev.pathwise.program.ClassInfo;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Range;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs lambdas and method references: those that the path calls, and those that it lends to a
 * library.
 */
final class Lambdas {
  private final Analysis analysis;

  Lambdas(Analysis analysis) {
    this.analysis = analysis;
  }

  /** The values that a lambda's code is called with; null if they do not fit it. */
  private @Nullable List<Value> lambdaArguments(
      PathState path, Allocation function, Callee target, List<Value> given) {
    Allocation.Closure closure = requireNonNull(function.closure());
    List<Value> arguments = new ArrayList<>();
    for (int i = 0; i < closure.captured(); i++) {
      arguments.add(
          analysis.heap.load(
              path.state(),
              function,
              ElementRegion.CAPTURED,
              analysis.values.integer(i),
              Sort.OBJECT));
    }
    arguments.addAll(given);
    List<String> types = target.method.parameterTypes();
    int receivers = target.hasReceiver() ? 1 : 0;
    if (closure.isConstructor() || arguments.size() != types.size() + receivers) {
      return null;
    }
    for (int i = 0; i < types.size(); i++) {
      arguments.set(i + receivers, adapt(arguments.get(i + receivers), Sort.of(types.get(i))));
    }
    return arguments;
  }

  /** Boxes or unboxes as a method reference does. */
  private Value adapt(Value value, Sort wanted) {
    if (value.sort().isReference() == wanted.isReference()) {
      return value;
    }
    if (!wanted.isReference()) {
      return analysis.arithmetic.unbox(value, wanted);
    }
    // An erased type does not say which class the box has.
    ClassInfo box = analysis.view.find(wanted.type());
    return box != null && box.isFinal()
        ? analysis.arithmetic.box(value, wanted.descriptor())
        : analysis.conjure(~value.id(), wanted.within(Range.ONE));
  }

  boolean invokeLambda(
      PathState path,
      Allocation function,
      List<Value> given,
      @Nullable Sort result,
      List<PathState> out) {
    Allocation.Closure closure = requireNonNull(function.closure());
    Callee target = analysis.view.callee(closure.target(), closure.dispatch());
    List<Value> arguments = lambdaArguments(path, function, target, given);
    if (arguments == null) {
      return false;
    }
    int first = out.size();
    analysis.calls.invoke(path, target, arguments, out);
    for (PathState each : out.subList(first, out.size())) {
      Value value = each.result();
      each.setResult(result == null || value == null ? null : adapt(value, result));
    }
    return true;
  }

  /**
   * Checks what a library does with a lambda that it may call, now or on another thread, with
   * values out of {@code source}.
   */
  void lend(PathState path, Value value, @Nullable Value source, boolean later) {
    if (!(value instanceof Allocation function) || function.closure() == null) {
      return;
    }
    Callee target =
        analysis.view.callee(function.closure().target(), function.closure().dispatch());
    PathState inside = path.fork();
    List<Value> given = new ArrayList<>();
    for (int i = function.closure().captured();
        i < target.method.parameterTypes().size() + (target.hasReceiver() ? 1 : 0);
        i++) {
      Value element = analysis.conjure(i + 1, Sort.OBJECT);
      if (source != null) {
        analysis.derivations.derive(inside, source, element);
      }
      given.add(element);
    }
    List<Value> arguments = lambdaArguments(inside, function, target, given);
    if (arguments != null) {
      analysis.summaries.probe(inside, target, arguments, later);
    }
  }
}
