package dev.pathwise.engine;

import static dev.pathwise.ir.Casting.cast;

import com.google.common.collect.Lists;
import dev.pathwise.checker.Call;
import dev.pathwise.ir.ArrayLength;
import dev.pathwise.ir.ArrayLoad;
import dev.pathwise.ir.ArrayStore;
import dev.pathwise.ir.Binary;
import dev.pathwise.ir.Block;
import dev.pathwise.ir.FieldLoad;
import dev.pathwise.ir.InstanceOf;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.IntLiteral;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.Operator;
import dev.pathwise.ir.Types;
import dev.pathwise.model.EffectKind;
import dev.pathwise.state.Content;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Origin;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.TypeValue;
import dev.pathwise.state.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds what the source calls a value or an operand. */
final class Names {
  private final Analysis analysis;

  /** The first variable that held each symbol, by id. */
  private @Nullable String[] variables = new String[16];

  /** By instruction id, once one is asked for. */
  private Block @Nullable [] blocks;

  Names(Analysis analysis) {
    this.analysis = analysis;
  }

  void assigned(Value value, @Nullable String variable) {
    if (variable != null && value instanceof Symbol) {
      if (value.id() >= variables.length) {
        variables = Arrays.copyOf(variables, value.id() * 2);
      }
      if (variables[value.id()] == null) {
        variables[value.id()] = variable;
      }
    }
  }

  /** The value's name at an instruction; empty if it has none. */
  String of(Value value, ProgramState state, Instruction at) {
    // Equal constants are one value, so the operand most likely to be at fault is tried first.
    for (Operand operand :
        value instanceof IntValue && !(at instanceof ArrayStore)
            ? Lists.reverse(at.operands())
            : at.operands()) {
      if (operand instanceof Local local
          && local.slot() < state.slotCount()
          && state.slotCount() > 1 == analysis.body.slotCount() > 1) {
        Value held = state.local(local.slot());
        boolean holds =
            value.equals(held)
                || (held instanceof Operation box
                    && box.op() == Operation.Op.BOX
                    && box.left().equals(value));
        String name = holds ? of(operand, at) : "";
        if (!name.isEmpty()) {
          return name;
        }
      }
    }
    return of(value);
  }

  private String of(Value value) {
    String variable =
        value instanceof Symbol && value.id() < variables.length ? variables[value.id()] : null;
    if (variable != null) {
      return variable;
    }
    if (value instanceof Parameter parameter) {
      return Objects.requireNonNullElse(
          analysis.body.parameters().get(parameter.index()).name(), "");
    }
    if (value instanceof TypeValue) {
      return value.toString();
    }
    if (value instanceof Content content && content.region().field() != null) {
      return content.region().field().name();
    }
    if (value instanceof Operation operation) {
      String inner = of(operation.left());
      return switch (operation.op()) {
        case UNBOX, BOX -> inner;
        case READ_VIEW -> inner.isEmpty() ? "" : inner + ".readLock()";
        case WRITE_VIEW -> inner.isEmpty() ? "" : inner + ".writeLock()";
        default -> "";
      };
    }
    Origin origin = value.origin();
    return origin != null && origin.field() != null ? origin.field().name() : "";
  }

  /** An operand as the source spells it, near enough; empty if that cannot be told. */
  String of(Operand operand, Instruction at) {
    if (!(operand instanceof Local local)) {
      return operand instanceof IntLiteral number ? Long.toString(number.value()) : "";
    }
    if (local.name() != null) {
      return local.name();
    }
    Instruction definition = definition(local, at);
    if (definition == null) {
      return "";
    }
    return switch (definition.kind()) {
      case INVOKE -> {
        Invoke invoke = cast(definition, Invoke.class);
        yield analysis.view.callee(invoke.method(), invoke.dispatch()).model.has(EffectKind.UNBOXES)
            ? of(invoke.arguments().get(0), definition)
            : Call.display(invoke.method());
      }
      case FIELD_LOAD -> cast(definition, FieldLoad.class).field().name();
      case ARRAY_LOAD ->
          suffixed(of(cast(definition, ArrayLoad.class).array(), definition), "[...]");
      case ARRAY_LENGTH ->
          suffixed(of(cast(definition, ArrayLength.class).array(), definition), ".length");
      case COPY, CHECK_CAST, CONVERT ->
          definition.operands().get(0) instanceof Local source ? of(source, definition) : "";
      case INSTANCE_OF ->
          suffixed(
              of(definition.operands().get(0), definition),
              " instanceof " + Types.simpleName(cast(definition, InstanceOf.class).type()));
      case BINARY -> {
        Binary binary = cast(definition, Binary.class);
        String right = of(binary.right(), definition);
        boolean shown =
            !right.isEmpty()
                && (binary.operator() == Operator.ADD || binary.operator() == Operator.SUB);
        yield shown
            ? suffixed(
                of(binary.left(), definition),
                (binary.operator() == Operator.ADD ? " + " : " - ") + right)
            : "";
      }
      default -> "";
    };
  }

  private static String suffixed(String name, String suffix) {
    return name.isEmpty() ? "" : name + suffix;
  }

  /** The last instruction before {@code at} in its block that set the local. */
  @Nullable Instruction definition(Local local, Instruction at) {
    List<Instruction> instructions = blockOf(at).instructions();
    for (int i = instructions.indexOf(at) - 1; i >= 0; i--) {
      Local result = instructions.get(i).result();
      if (result != null && result.slot() == local.slot()) {
        return instructions.get(i);
      }
    }
    return null;
  }

  /** The identifier in a name that best marks it on a source line. */
  static String identifier(String name) {
    String plain = name.startsWith("new ") ? name.substring("new ".length()) : name;
    int end = 0;
    while (end < plain.length() && Character.isJavaIdentifierPart(plain.charAt(end))) {
      end++;
    }
    return plain.substring(0, end);
  }

  Block blockOf(Instruction at) {
    if (blocks == null) {
      blocks = new Block[analysis.body.instructionCount()];
      for (Block block : analysis.body.blocks()) {
        for (Instruction instruction : block.instructions()) {
          blocks[instruction.id()] = block;
        }
      }
    }
    return blocks[at.id()];
  }
}
