package dev.pathwise.engine;

import static dev.pathwise.ir.Casting.cast;
import static java.util.Objects.requireNonNull;

import dev.pathwise.checker.Call;
import dev.pathwise.checker.Cast;
import dev.pathwise.checker.Dereference.Use;
import dev.pathwise.checker.Division;
import dev.pathwise.checker.Guesses;
import dev.pathwise.checker.Indexing;
import dev.pathwise.ir.ArrayLength;
import dev.pathwise.ir.ArrayLoad;
import dev.pathwise.ir.ArrayStore;
import dev.pathwise.ir.Binary;
import dev.pathwise.ir.CheckCast;
import dev.pathwise.ir.Convert;
import dev.pathwise.ir.Copy;
import dev.pathwise.ir.FieldLoad;
import dev.pathwise.ir.FieldStore;
import dev.pathwise.ir.Goto;
import dev.pathwise.ir.If;
import dev.pathwise.ir.InstanceOf;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.IntLiteral;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Lambda;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.Monitor;
import dev.pathwise.ir.New;
import dev.pathwise.ir.NewArray;
import dev.pathwise.ir.NullLiteral;
import dev.pathwise.ir.Opaque;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.Operator;
import dev.pathwise.ir.Primitive;
import dev.pathwise.ir.Return;
import dev.pathwise.ir.Switch;
import dev.pathwise.ir.Throw;
import dev.pathwise.ir.Types;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Nullness;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Constraint;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.Operation.Op;
import dev.pathwise.state.Origin;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs one instruction on one path. */
final class Interpreter {
  private static final Op[] OPERATORS =
      Arrays.stream(Operator.values())
          .map(operator -> Op.valueOf(operator.name()))
          .toArray(Op[]::new);

  private final Analysis analysis;
  private final Branches branches;

  /** By instruction id. */
  private final @Nullable Callee[] callees;

  Interpreter(Analysis analysis) {
    this.analysis = analysis;
    this.branches = new Branches(analysis);
    this.callees = new Callee[analysis.body.instructionCount()];
  }

  /** The path at the method's start; null if a checker ends it. */
  @Nullable PathState enter() {
    MethodInfo method = analysis.method;
    ProgramState state =
        ProgramState.initial(analysis.collections, Math.max(1, analysis.body.slotCount()));
    List<Value> arguments = new ArrayList<>();
    if (!method.isStatic()) {
      arguments.add(analysis.self());
    }
    List<String> types = method.ref().parameterTypes();
    for (int i = 0; i < types.size(); i++) {
      Value parameter = analysis.values.parameter(arguments.size(), Sort.of(types.get(i)));
      if (method.parameterNullness(i) == Nullness.NULLABLE && parameter.sort().isReference()) {
        String name =
            Objects.requireNonNullElse(
                analysis.body.parameters().get(arguments.size()).name(), "a parameter");
        analysis.values.explain(
            parameter,
            Origin.of(
                Origin.Cause.ANNOTATION,
                name,
                analysis.trace("`%s` is declared nullable", name, null)));
      }
      arguments.add(parameter);
    }
    for (int slot = 0; slot < arguments.size(); slot++) {
      state = state.withLocal(slot, arguments.get(slot));
    }
    PathState path =
        new PathState(
            state,
            new Trail(
                null,
                0,
                Trail.Entry.SILENT,
                analysis.instruction,
                state,
                null,
                null,
                Guesses.NONE));
    boolean alive =
        analysis.checkers.tell(analysis.view.registry().entries, arguments, path, null)
            && analysis.calls.ownMonitor(path, Call.MONITOR_ENTER);
    return alive ? path : null;
  }

  /** Adds to {@code next} the paths that reach the following instruction. */
  void execute(Instruction instruction, PathState path, List<PathState> next) {
    List<Registry.Listener<Instruction>> listeners =
        analysis.view.registry().listeners(instruction);
    if (listeners != null && !analysis.checkers.tell(listeners, instruction, path, null)) {
      return;
    }
    switch (instruction.kind()) {
      case INVOKE -> invoke(cast(instruction, Invoke.class), path, next);
      case GOTO -> analysis.explorer.jump(path, cast(instruction, Goto.class).target());
      case IF -> branches.test(cast(instruction, If.class), path);
      case SWITCH -> branches.select(cast(instruction, Switch.class), path);
      case RETURN -> {
        Operand operand = cast(instruction, Return.class).value();
        analysis.exits.returned(path, operand == null ? null : value(path, operand));
      }
      case THROW -> raise(value(path, cast(instruction, Throw.class).exception()), path);
      case UNREACHABLE -> {}
      case CAUGHT -> next.add(path);
      case FIELD_STORE, ARRAY_STORE, MONITOR -> {
        if (perform(instruction, path)) {
          analysis.trimming.inMethod(path);
          next.add(path);
        }
      }
      default -> {
        Value value = compute(instruction, path);
        if (value != null) {
          assign(path, instruction.result(), value);
          next.add(path);
        }
      }
    }
  }

  private Value value(PathState path, Operand operand) {
    return analysis.evaluate(path.state(), operand);
  }

  private List<Value> values(PathState path, List<Operand> operands) {
    Value[] values = new Value[operands.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(path, operands.get(i));
    }
    return Arrays.asList(values);
  }

  private void assign(PathState path, @Nullable Local target, @Nullable Value value) {
    if (target != null && value != null) {
      path.moveTo(path.state().withLocal(target.slot(), value));
      analysis.names.assigned(value, target.name());
      renewZero(path, value, target.name());
    }
  }

  /**
   * All zeros are one value, so a variable's earlier literal would be blamed for a computed one.
   */
  private void renewZero(PathState path, Value value, @Nullable String name) {
    if (name == null || !(value instanceof IntValue number) || number.value() != 0) {
      return;
    }
    for (Trail at = path.trail(); at != null; at = at.previous()) {
      if (value.equals(at.subject()) && at.detail() instanceof Trail.Birth birth) {
        Origin origin = birth.origin();
        if (origin.callee() == null && origin.source().equals(name)) {
          if (at.instruction().id() != analysis.instruction.id()) {
            setTo(path, number, name);
          }
          return;
        }
        if (origin.callee() != null) {
          return;
        }
      }
    }
  }

  private void setTo(PathState path, IntValue number, String name) {
    analysis.arise(
        path,
        number,
        Origin.of(
            Origin.Cause.LITERAL,
            name,
            analysis.trace("`%s` is set to " + number.value(), name, null)),
        List.of());
  }

  private void invoke(Invoke invoke, PathState path, List<PathState> next) {
    int first = next.size();
    Callee callee = callees[invoke.id()];
    if (callee == null) {
      callee = analysis.view.callee(invoke.method(), invoke.dispatch());
      callees[invoke.id()] = callee;
    }
    analysis.calls.invoke(path, callee, values(path, invoke.arguments()), next);
    for (int i = first; i < next.size(); i++) {
      assign(next.get(i), invoke.result(), next.get(i).result());
      analysis.trimming.inMethod(next.get(i));
    }
  }

  private void raise(Value exception, PathState path) {
    if (!analysis.faults.dereference(path, exception, Use.THROW, "")) {
      return;
    }
    if (analysis.exceptions.isThrown(exception)) {
      analysis.exceptions.raise(path, exception);
      return;
    }
    Instruction made =
        analysis.instruction instanceof Throw raising && raising.exception() instanceof Local local
            ? analysis.names.definition(local, raising)
            : null;
    Sort sort =
        made instanceof CheckCast narrowed
            ? Sort.instance(narrowed.type(), false)
            : exception.sort();
    String type =
        sort.descriptor().equals(Sort.OBJECT.descriptor()) || !sort.isReference()
            ? Exceptions.THROWABLE
            : sort.type();
    analysis.forgetting.expose(path, exception);
    path.log(
        Trail.Entry.THROW,
        analysis.instruction,
        null,
        analysis.trace("`%s` is thrown", Types.simpleName(type), null));
    analysis.exceptions.raise(path, analysis.exceptions.of(type, sort.exact()));
  }

  /** Runs an instruction that gives no value; false if the path ends. */
  private boolean perform(Instruction instruction, PathState path) {
    if (instruction instanceof Monitor monitor) {
      Value object = value(path, monitor.object());
      return (!monitor.isEnter() || analysis.faults.dereference(path, object, Use.LOCK, ""))
          && analysis.calls.monitor(
              path, monitor.isEnter() ? Call.MONITOR_ENTER : Call.MONITOR_EXIT, object);
    }
    if (instruction instanceof FieldStore store) {
      Value base = store.base() == null ? null : value(path, store.base());
      if (base != null
          && !analysis.faults.dereference(path, base, Use.FIELD, store.field().name())) {
        return false;
      }
      FieldFacts facts = analysis.view.facts(store.field());
      analysis.heap.store(
          path,
          analysis.values.field(base, facts.field(), facts.stable()),
          literal(path, store.value(), store.field().name()));
      return true;
    }
    ArrayStore store = cast(instruction, ArrayStore.class);
    Value array = value(path, store.array());
    Value index = index(path, array, store.index());
    if (index == null) {
      return false;
    }
    Value stored = value(path, store.value());
    // The numbers of a long table are not worth a binding each.
    if (index instanceof IntValue position
        && position.value() >= Budgets.CASES
        && (stored.isConstant() || position.value() >= Budgets.SUMMARY_WRITES)) {
      analysis.heap.store(
          path,
          analysis.values.element(array, ElementRegion.ELEMENT, analysis.conjure(0, Sort.INT)),
          stored);
    } else {
      analysis.heap.store(
          path, analysis.values.element(array, ElementRegion.ELEMENT, index), stored);
    }
    analysis.derivations.derive(path, stored, array);
    return true;
  }

  /** The operand's value; a literal that could cause a fault is noted as given to {@code name}. */
  private Value literal(PathState path, Operand operand, @Nullable String name) {
    Value value = value(path, operand);
    if (operand instanceof NullLiteral nothing && !nothing.isSynthetic()) {
      analysis.arise(path, value, requireNonNull(value.origin()), List.of());
    } else if (operand instanceof IntLiteral number && number.value() <= 0 && name != null) {
      setTo(path, cast(value, IntValue.class), name);
    }
    return value;
  }

  /** The index of an array access that succeeds; null if the path ends. */
  private @Nullable Value index(PathState path, Value array, Operand operand) {
    Value index = value(path, operand);
    if (!analysis.faults.dereference(path, array, Use.ARRAY, "")
        || !analysis.faults.run(
            path, new Indexing(index, analysis.heap.length(path.state(), array), false, ""))) {
      return null;
    }
    Range range = analysis.solver.range(path.state(), index);
    return range.isSingle() ? analysis.values.integer(range.min()) : index;
  }

  /** The value that an instruction gives; null if the path ends. */
  private @Nullable Value compute(Instruction instruction, PathState path) {
    return switch (instruction.kind()) {
      case COPY ->
          literal(
              path,
              cast(instruction, Copy.class).source(),
              instruction.result() == null ? null : instruction.result().name());
      case BINARY -> binary(cast(instruction, Binary.class), path);
      case CONVERT -> convert(cast(instruction, Convert.class), path);
      case CHECK_CAST -> {
        CheckCast check = cast(instruction, CheckCast.class);
        Value value = value(path, check.source());
        yield analysis.faults.run(path, new Cast(value, check.type())) ? value : null;
      }
      case INSTANCE_OF -> {
        InstanceOf test = cast(instruction, InstanceOf.class);
        yield analysis.arithmetic.instanceOf(value(path, test.source()), test.type());
      }
      case NEW -> allocate(cast(instruction, New.class).type(), null);
      case NEW_ARRAY -> newArray(cast(instruction, NewArray.class), path);
      case ARRAY_LENGTH -> {
        Value array = value(path, cast(instruction, ArrayLength.class).array());
        yield analysis.faults.dereference(path, array, Use.ARRAY, "length")
            ? analysis.heap.length(path.state(), array)
            : null;
      }
      case ARRAY_LOAD -> arrayLoad(cast(instruction, ArrayLoad.class), path);
      case FIELD_LOAD -> fieldLoad(cast(instruction, FieldLoad.class), path);
      case CONCAT -> {
        Value text = analysis.conjure(0, Sort.STRING);
        if (analysis.derivations.isWanted()) {
          analysis.derivations.concatenate(path, values(path, instruction.operands()), text);
        }
        yield text;
      }
      case LAMBDA -> lambda(cast(instruction, Lambda.class), path);
      case OPAQUE -> {
        analysis.callsUnknown = true;
        analysis.mayFail = true;
        values(path, instruction.operands())
            .forEach(operand -> analysis.forgetting.expose(path, operand));
        analysis.forgetting.forgetAbsences(path);
        yield analysis.conjure(0, Sort.of(cast(instruction, Opaque.class).descriptor()));
      }
      default -> throw new IllegalStateException("no value for " + instruction.kind());
    };
  }

  private Allocation allocate(String type, Allocation.@Nullable Closure closure) {
    return analysis.values.allocate(
        ValueFactory.name(analysis.site, 0), Sort.instance(type, closure == null), closure);
  }

  private @Nullable Value binary(Binary binary, PathState path) {
    Op op = OPERATORS[binary.operator().ordinal()];
    if (binary.type() == Primitive.FLOAT || binary.type() == Primitive.DOUBLE) {
      if (op != Op.CMP) {
        return analysis.conjure(0, Sort.of('D'));
      }
      Value right = binary.right() instanceof Local ? value(path, binary.right()) : null;
      return analysis.values.operation(
          Op.FLOATING,
          value(path, binary.left()),
          right,
          right == null ? binary.right().toString() : "",
          Sort.INT.within(Range.of(-1, 1)));
    }
    Value right = value(path, binary.right());
    if ((op == Op.DIV || op == Op.REM) && !analysis.faults.run(path, new Division(right))) {
      return null;
    }
    return analysis.bounded(
        path.state(),
        analysis.arithmetic.binary(
            op, value(path, binary.left()), right, binary.type() == Primitive.LONG));
  }

  private Value convert(Convert convert, PathState path) {
    Sort target = Sort.of(convert.to());
    boolean floating =
        target.isFloating()
            || convert.from() == Primitive.FLOAT
            || convert.from() == Primitive.DOUBLE;
    return floating
        ? analysis.conjure(0, target)
        : analysis.bounded(
            path.state(), analysis.arithmetic.convert(value(path, convert.source()), target));
  }

  private @Nullable Value newArray(NewArray creation, PathState path) {
    Value length = value(path, creation.length());
    if (!path.narrowTo(
        analysis.solver.constrain(
            path.state(), length, Range.NON_NEGATIVE, Constraint.Basis.IMPLIED))) {
      return null;
    }
    Allocation array = allocate(creation.type(), null);
    path.moveTo(
        path.state().bind(analysis.values.element(array, ElementRegion.LENGTH, null), length));
    if (creation.dimensions() > 1) {
      analysis.forgetting.mutate(path, array);
    }
    return array;
  }

  private @Nullable Value arrayLoad(ArrayLoad load, PathState path) {
    Value array = value(path, load.array());
    Value index = index(path, array, load.index());
    if (index == null) {
      return null;
    }
    String type = array.sort().descriptor();
    Sort sort =
        type.startsWith("[") && load.elementType() == 'L'
            ? Sort.of(type.substring(1))
            : Sort.of(load.elementType());
    return analysis.heap.loadElement(path, array, index, sort);
  }

  private @Nullable Value fieldLoad(FieldLoad load, PathState path) {
    Value base = load.base() == null ? null : value(path, load.base());
    String name = load.field().name();
    if (base != null && !analysis.faults.dereference(path, base, Use.FIELD, name)) {
      return null;
    }
    Value value = analysis.heap.loadField(path.state(), base, load.field());
    if (value instanceof Content
        && value.origin() == null
        && analysis.view.facts(load.field()).nullable()) {
      analysis.arise(
          path,
          value,
          new Origin(
              Origin.Cause.ANNOTATION,
              name,
              analysis.trace("`%s` is declared nullable", name, null),
              null,
              load.field(),
              0),
          base == null ? List.of() : List.of(base));
    }
    return value;
  }

  private Value lambda(Lambda lambda, PathState path) {
    List<Value> captured = values(path, lambda.captured());
    Allocation function =
        allocate(
            lambda.interfaceType(),
            new Allocation.Closure(
                lambda.methodName(),
                lambda.target(),
                lambda.dispatch(),
                lambda.isConstructor(),
                captured.size()));
    for (int i = 0; i < captured.size(); i++) {
      path.moveTo(
          path.state()
              .bind(
                  analysis.values.element(
                      function, ElementRegion.CAPTURED, analysis.values.integer(i)),
                  captured.get(i)));
    }
    return function;
  }
}
