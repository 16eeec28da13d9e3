package dev.pathwise.ir;

import static dev.pathwise.ir.Casting.cast;

import java.util.Locale;

/** The IR as text. Control characters from scanned code are escaped. */
final class IrPrinter {
  private IrPrinter() {}

  static String print(Body body) {
    StringBuilder text = new StringBuilder();
    appendLine(text, body.method() + " " + body.parameters());
    for (Block block : body.blocks()) {
      StringBuilder label = new StringBuilder("b").append(block.index()).append(':');
      Loop loop = block.loop();
      if (loop != null) {
        label.append(" loop through b").append(loop.end() - 1);
      }
      for (Handler handler : block.handlers()) {
        label.append(" catch ").append(handler.type() == null ? "any" : handler.type());
        label.append(" b").append(handler.block());
      }
      appendLine(text, label.toString());
      for (Instruction instruction : block.instructions()) {
        appendLine(
            text,
            "  " + instruction + (instruction.line() > 0 ? "  // " + instruction.line() : ""));
      }
    }
    return text.toString();
  }

  static String print(Instruction instruction) {
    StringBuilder text = new StringBuilder();
    if (instruction.result() != null) {
      text.append(instruction.result()).append(" = ");
    }
    text.append(operation(instruction));
    String separator = " ";
    for (Operand operand : instruction.operands()) {
      text.append(separator).append(operand);
      separator = ", ";
    }
    if (instruction instanceof Terminator terminator) {
      for (int i = 0; i < terminator.successorCount(); i++) {
        text.append(i == 0 ? " -> " : ", ");
        if (terminator instanceof Switch choice) {
          text.append(i < choice.caseCount() ? choice.key(i) + ": " : "default: ");
        }
        text.append('b').append(terminator.successor(i));
      }
    }
    return text.toString();
  }

  private static String operation(Instruction node) {
    String name = lower(node.kind());
    return switch (node.kind()) {
      case BINARY ->
          lower(cast(node, Binary.class).operator()) + '.' + lower(cast(node, Binary.class).type());
      case CONVERT -> name + '.' + cast(node, Convert.class).to();
      case CHECK_CAST -> name + ' ' + cast(node, CheckCast.class).type();
      case INSTANCE_OF -> name + ' ' + cast(node, InstanceOf.class).type();
      case NEW -> name + ' ' + cast(node, New.class).type();
      case NEW_ARRAY -> name + ' ' + cast(node, NewArray.class).type();
      case FIELD_LOAD -> name + ' ' + cast(node, FieldLoad.class).field();
      case FIELD_STORE -> name + ' ' + cast(node, FieldStore.class).field();
      case INVOKE ->
          name
              + '.'
              + lower(cast(node, Invoke.class).dispatch())
              + ' '
              + cast(node, Invoke.class).method();
      case LAMBDA -> name + ' ' + cast(node, Lambda.class).target();
      case MONITOR -> name + (cast(node, Monitor.class).isEnter() ? ".enter" : ".exit");
      case IF ->
          name
              + '.'
              + lower(cast(node, If.class).comparison())
              + (cast(node, If.class).isSynthetic() ? ".synthetic" : "");
      case SWITCH -> {
        FieldRef map = cast(node, Switch.class).switchMap();
        yield map == null ? name : name + ' ' + map;
      }
      default -> name;
    };
  }

  private static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static void appendLine(StringBuilder text, String line) {
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (Character.isISOControl(c) || Character.getType(c) == Character.FORMAT) {
        text.append(String.format("\\u%04x", (int) c));
      } else {
        text.append(c);
      }
    }
    text.append('\n');
  }
}
