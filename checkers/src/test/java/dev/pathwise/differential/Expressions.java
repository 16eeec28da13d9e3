package dev.pathwise.differential;

import dev.pathwise.differential.Program.Method;
import dev.pathwise.differential.Program.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes random expressions over the variables of one method. */
final class Expressions {
  private static final String[] COMPARISONS = {" < ", " <= ", " == ", " != ", " > ", " >= "};
  private static final String[] OPERATORS = {" + ", " - ", " * ", " & ", " | ", " ^ "};
  private static final String[] SHIFTS = {" << ", " >> ", " >>> "};
  private static final String[] DISTANCES = {"1", "7", "31", "32", "33", "63", "64", "-1"};
  private static final String[] INT_EDGES = {
    "Integer.MAX_VALUE", "Integer.MIN_VALUE", "127", "128", "255", "-129", "32768", "65535", "65536"
  };
  private static final String[] LONGS = {
    "0L", "1L", "-1L", "3L", "Long.MAX_VALUE", "Long.MIN_VALUE", "4294967296L", "2147483648L"
  };

  private final Dice dice;
  private final List<Variable> variables;
  private final List<Method> helpers;

  /** The program's range of {@code n}; null in a helper, which cannot see it. */
  private final @Nullable Program inputs;

  private final List<String> counters = new ArrayList<>();

  Expressions(Dice dice, List<Variable> variables, List<Method> helpers, @Nullable Program inputs) {
    this.dice = dice;
    this.variables = variables;
    this.helpers = helpers;
    this.inputs = inputs;
  }

  /** The counters of the loops around the current statement. */
  List<String> counters() {
    return counters;
  }

  boolean has(Type type) {
    return variables.stream().anyMatch(variable -> variable.type() == type);
  }

  String variable(Type type) {
    return dice.pick(variables.stream().filter(each -> each.type() == type).toList()).name();
  }

  String of(Type type, int depth) {
    if (depth > 0 && dice.percent(12)) {
      return "(" + condition(depth - 1) + " ? " + of(type, depth - 1) + " : " + of(type, 0) + ")";
    }
    if (depth > 0 && dice.percent(8)) {
      List<Method> fitting = helpers.stream().filter(helper -> helper.result() == type).toList();
      if (!fitting.isEmpty()) {
        Method helper = dice.pick(fitting);
        return helper.name() + "(" + String.join(", ", arguments(helper, depth - 1)) + ")";
      }
    }
    if (depth > 0 && has(type) && dice.percent(5)) {
      return "(" + variable(type) + " = " + of(type, depth - 1) + ")";
    }
    if (depth == 0 || dice.percent(15)) {
      return has(type) && dice.percent(65) ? atom(type) : literal(type);
    }
    return switch (type) {
      case INT -> integer(depth - 1);
      case LONG -> wide(depth - 1);
      case BOOLEAN -> "(" + condition(depth - 1) + ")";
      case NODE -> node(depth - 1);
      case OBJECT -> of(dice.pick(List.of(Type.NODE, Type.NODE, Type.INTS)), depth - 1);
      case INTS, NODES -> of(type, 0);
    };
  }

  List<String> arguments(Method helper, int depth) {
    return helper.parameters().stream()
        .map(parameter -> of(parameter.type(), dice.percent(30) ? depth : 0))
        .toList();
  }

  private boolean seesInput() {
    return inputs != null && inputs.input() != Program.Input.IGNORED;
  }

  private String atom(Type type) {
    if (type == Type.INT && !counters.isEmpty() && dice.percent(35)) {
      return dice.pick(counters);
    }
    boolean input =
        type == Type.INT && inputs != null && inputs.input() == Program.Input.COMPUTED_WITH;
    return input && dice.percent(35) ? "n" : variable(type);
  }

  String literal(Type type) {
    return type != Type.INT && dice.percent(18) ? type.zero() : harmless(type);
  }

  /** A literal or a new object, which is not null. */
  String harmless(Type type) {
    return switch (type) {
      case INT -> inputs != null && dice.percent(25) ? dice.pick(INT_EDGES) : small();
      case LONG -> dice.pick(LONGS);
      case BOOLEAN -> dice.pick("true", "true", "false");
      case NODE ->
          dice.percent(35)
              ? "new Leaf(" + small() + ")"
              : "new Node(" + small() + dice.pick(")", ", new Node(1))", ", new Leaf(2))");
      case OBJECT -> dice.percent(20) ? "\"text\"" : harmless(Type.NODE);
      case INTS -> dice.pick("new int[3]", "new int[] {1, 2, 0}", "new int[] {2, 1, 1, 3}");
      case NODES ->
          dice.pick(
              "new Node[] {new Node(1), new Leaf(0)}",
              "new Node[] {new Leaf(1), new Node(2), null}");
    };
  }

  private String small() {
    return dice.pick("-1", "0", "1", "1", "2", "2", "3", "5");
  }

  private String integer(int depth) {
    return switch (dice.below(14)) {
      case 0, 1, 2 -> binary(of(Type.INT, depth), dice.pick(OPERATORS), of(Type.INT, depth));
      case 3 -> binary(of(Type.INT, depth), dice.pick(SHIFTS), distance());
      case 4, 5 -> binary(of(Type.INT, 0), dice.pick(" / ", " % "), divisor(depth));
      case 6 ->
          "(" + dice.pick("(byte) ", "(short) ", "(char) ", "- ", "~") + of(Type.INT, depth) + ")";
      case 7 -> has(Type.LONG) ? "((int) " + of(Type.LONG, depth + 1) + ")" : small();
      case 8 -> has(Type.INT) ? "(" + place(Type.INT, depth) + dice.pick("++)", "--)") : small();
      case 9 -> receiver(depth) + dice.pick(".weight()", ".share(" + of(Type.INT, 0) + ")");
      case 10 -> has(Type.INTS) ? variable(Type.INTS) + ".length" : small();
      default -> has(Type.INT) || has(Type.NODE) ? place(Type.INT, depth) : small();
    };
  }

  private String wide(int depth) {
    return switch (dice.below(5)) {
      case 0 -> "((long) " + of(Type.INT, depth) + ")";
      case 1 -> binary(of(Type.LONG, depth), dice.pick(SHIFTS), distance());
      case 2 -> binary(of(Type.LONG, depth), dice.pick(" / ", " % "), of(Type.LONG, 0));
      default ->
          binary(
              of(Type.LONG, depth),
              dice.pick(OPERATORS),
              of(dice.percent(50) ? Type.INT : Type.LONG, depth));
    };
  }

  private String distance() {
    return dice.percent(70) ? dice.pick(DISTANCES) : of(Type.INT, 0);
  }

  private static String binary(String left, String operator, String right) {
    return "(" + left + operator + right + ")";
  }

  /** Masks make a fault depend on the low bits of a result, so that a wrong one shows. */
  String divisor(int depth) {
    return dice.percent(30) ? binary(of(Type.INT, depth), " & ", "7") : of(Type.INT, depth);
  }

  private String index(int depth) {
    return switch (dice.below(6)) {
      case 0, 1 -> dice.pick("0", "0", "1", "1", "2", "2", "3");
      case 2, 3 -> binary(of(Type.INT, depth), " & ", dice.pick("1", "3"));
      case 4 -> has(Type.INT) ? variable(Type.INT) + "++" : "0";
      default -> of(Type.INT, 0);
    };
  }

  private String node(int depth) {
    return switch (dice.below(6)) {
      case 0 -> receiver(depth) + ".step()";
      case 1 -> "new Node(" + of(Type.INT, depth) + ", " + of(Type.NODE, depth) + ")";
      case 2 -> cast();
      default -> place(Type.NODE, depth);
    };
  }

  private String cast() {
    Type from = has(Type.OBJECT) && dice.percent(70) ? Type.OBJECT : Type.NODE;
    return has(from)
        ? "((" + dice.pick("Node", "Leaf") + ") " + variable(from) + ")"
        : harmless(Type.NODE);
  }

  /** A node that can stand before a dot. */
  String receiver(int depth) {
    if (!has(Type.NODE)) {
      return cast();
    }
    return switch (dice.below(depth > 0 ? 9 : 12)) {
      case 0 -> variable(Type.NODE) + ".next";
      case 1 -> cast();
      case 2 -> "(" + condition(0) + " ? " + variable(Type.NODE) + " : " + typed(depth) + ")";
      default -> variable(Type.NODE);
    };
  }

  /** javac crashes on a member of a conditional that it folds to a bare null. */
  private String typed(int depth) {
    String node = of(Type.NODE, depth);
    return node.contains("null") ? "(Node) " + node : node;
  }

  /** A variable, field or element that can be assigned. */
  String place(Type type, int depth) {
    boolean inHeap = type == Type.INT || type == Type.NODE;
    if (!inHeap || (has(type) && dice.percent(45))) {
      return variable(type);
    }
    if (type == Type.INT && has(Type.INTS) && dice.percent(45)) {
      return variable(Type.INTS) + "[" + index(depth) + "]";
    }
    if (type == Type.NODE && has(Type.NODES) && dice.percent(45)) {
      boolean counted = !counters.isEmpty() && dice.percent(60);
      return variable(Type.NODES) + "[" + (counted ? dice.pick(counters) : dice.below(3)) + "]";
    }
    return type == Type.INT && dice.percent(10)
        ? "total"
        : receiver(depth) + (type == Type.INT ? ".v" : ".next");
  }

  String condition(int depth) {
    if (depth > 0 && dice.percent(25)) {
      return binary(
          "(" + condition(depth - 1) + ")",
          dice.pick(" && ", " || ", " && ", " || ", " & ", " | ", " ^ ", " == "),
          "(" + condition(0) + ")");
    }
    if (has(Type.BOOLEAN) && dice.percent(35)) {
      return dice.pick("", "!") + variable(Type.BOOLEAN);
    }
    if (seesInput() && dice.percent(35)) {
      return testOfInput(inputs);
    }
    Type type = dice.pick(variables).type();
    return switch (type) {
      case INT, LONG ->
          (dice.percent(60) ? atom(type) : of(type, depth))
              + dice.pick(COMPARISONS)
              + (dice.percent(75) ? small() : of(type, 0));
      case BOOLEAN -> variable(type);
      case NODE ->
          switch (dice.below(4)) {
            case 0 -> variable(type) + " instanceof Leaf";
            case 1 -> variable(type) + dice.pick(" == ", " != ") + place(type, 0);
            case 2 -> variable(type) + ".v" + dice.pick(COMPARISONS) + small();
            default -> place(type, 0) + dice.pick(" == null", " != null");
          };
      case OBJECT -> variable(type) + " instanceof " + dice.pick("Node", "Leaf", "int[]");
      case INTS, NODES -> variable(type) + dice.pick(" == null", " != null");
    };
  }

  private String testOfInput(Program program) {
    int value = program.lowest() + dice.below(Program.VALUES_OF_N);
    String comparison = dice.pick(COMPARISONS);
    return switch (dice.below(12)) {
      case 0 -> "n + 1" + comparison + (value + 1);
      case 1 -> "n - 2" + comparison + (value - 2);
      case 2 -> "n + 1L" + comparison + (value + 1L) + "L";
      case 3 -> "n * n" + comparison + value * value;
      case 4 -> "(byte) n" + comparison + (byte) value;
      case 5 -> "(n >>> 1)" + comparison + (value >>> 1);
      case 6 -> "n % 2" + comparison + value % 2;
      case 7 -> "-n" + comparison + -value;
      default -> "n" + comparison + value;
    };
  }

  /** What a {@code switch} selects on, with cases from 0 to 2. */
  String selector() {
    return seesInput() && dice.percent(50)
        ? inputs.lowest() == 0 ? "n" : "n - " + inputs.lowest()
        : binary(of(Type.INT, 1), " & ", "3");
  }
}
