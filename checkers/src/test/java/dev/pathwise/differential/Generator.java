package dev.pathwise.differential;

import dev.pathwise.differential.Program.Method;
import dev.pathwise.differential.Program.Variable;
import dev.pathwise.differential.Statement.Clause;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the program that a seed stands for. */
final class Generator {
  private static final List<Integer> LOWEST =
      List.of(0, 0, -1, -1, 1, 126, Integer.MAX_VALUE - 2, Integer.MIN_VALUE);
  private static final List<Type> PARAMETERS =
      List.of(
          Type.INT,
          Type.INT,
          Type.NODE,
          Type.NODE,
          Type.NODE,
          Type.BOOLEAN,
          Type.OBJECT,
          Type.INTS);
  private static final String[] THROWN = {"IllegalStateException", "IllegalArgumentException"};
  private static final String[] CAUGHT = {
    "IllegalStateException",
    "IllegalStateException",
    "IllegalArgumentException",
    "IllegalArgumentException",
    "ArithmeticException",
    "NullPointerException",
    "ArrayIndexOutOfBoundsException",
    "ClassCastException"
  };

  private final Dice dice;
  private final List<Method> helpers;
  private final List<Variable> variables;
  private final Expressions expressions;
  private final String name;
  private final @Nullable Type result;
  private int names;
  private int enclosingTries;

  private Generator(
      Dice dice,
      String name,
      @Nullable Type result,
      List<Variable> variables,
      List<Method> helpers,
      @Nullable Program inputs) {
    this.dice = dice;
    this.name = name;
    this.result = result;
    this.variables = variables;
    this.helpers = helpers;
    this.expressions = new Expressions(dice, variables, helpers, inputs);
  }

  static Program generate(long seed) {
    Dice dice = new Dice(seed);
    List<Method> methods = new ArrayList<>();
    Program program =
        new Program(seed, dice.pick(LOWEST), dice.pick(List.of(Program.Input.values())), methods);
    for (int count = dice.below(3); count > 0; count--) {
      methods.add(helper(dice, List.copyOf(methods)));
    }
    methods.add(entry(dice, program));
    return program;
  }

  private static Method helper(Dice dice, List<Method> earlier) {
    String name = String.valueOf((char) ('f' + earlier.size()));
    List<Variable> parameters = new ArrayList<>();
    for (int count = 1 + dice.below(3); count > 0; count--) {
      parameters.add(new Variable(dice.pick(PARAMETERS), name + parameters.size(), ""));
    }
    Type result =
        dice.percent(30) ? null : dice.pick(List.of(Type.INT, Type.NODE, Type.NODE, Type.OBJECT));
    Generator generator = new Generator(dice, name, result, parameters, earlier, null);
    List<Statement> body = generator.block(dice.below(2) + (result == null ? 1 : 0), 1);
    return new Method(name, result, parameters, List.of(), body, generator.value());
  }

  private static Method entry(Dice dice, Program program) {
    List<Variable> variables = new ArrayList<>();
    Generator generator =
        new Generator(dice, "run", null, variables, List.copyOf(program.methods()), program);
    generator.declare(Type.INT, "x", 100);
    generator.declare(Type.INT, "y", 60);
    generator.declare(Type.LONG, "w", 40);
    generator.declare(Type.NODE, "a", 100);
    if (dice.percent(30)) {
      variables.add(new Variable(Type.NODE, "b", dice.pick("a", "new Node(1, a)")));
    } else {
      generator.declare(Type.NODE, "b", 50);
    }
    generator.declare(Type.OBJECT, "o", 40);
    generator.declare(Type.INTS, "t", 50);
    generator.declare(Type.NODES, "s", 25);
    List<Variable> locals = List.copyOf(variables);
    variables.add(new Variable(Type.BOOLEAN, "p", ""));
    if (dice.percent(50)) {
      variables.add(new Variable(Type.BOOLEAN, "q", ""));
    }
    List<Statement> body = generator.block(dice.percent(10) ? 12 : 2 + dice.below(4), 2);
    for (int count = 1 + dice.below(2); count > 0; count--) {
      body.add(dice.percent(50) ? generator.use() : generator.tripwire());
    }
    List<Variable> parameters =
        List.of(
            new Variable(Type.BOOLEAN, "p", ""),
            new Variable(Type.BOOLEAN, "q", ""),
            new Variable(Type.INT, "n", ""));
    return new Method("run", null, parameters, locals, body, "");
  }

  private void declare(Type type, String variable, int chance) {
    if (dice.percent(chance)) {
      variables.add(new Variable(type, variable, expressions.harmless(type)));
    }
  }

  private String value() {
    return result == null ? "" : expressions.of(result, 1);
  }

  private List<Statement> block(int length, int depth) {
    List<Statement> block = new ArrayList<>();
    while (block.size() < length) {
      block.add(depth > 0 && dice.percent(25 * depth) ? compound(depth - 1) : simple());
    }
    return block;
  }

  private List<Statement> inner(int depth) {
    return block(1 + dice.below(2), depth);
  }

  private Statement simple() {
    if (!helpers.isEmpty() && dice.percent(25)) {
      return call(dice.below(helpers.size()));
    }
    if (dice.percent(enclosingTries > 0 ? 25 : name.equals("run") ? 1 : 10)) {
      return guarded("throw new " + dice.pick(THROWN) + "();");
    }
    if (!expressions.counters().isEmpty() && dice.percent(15)) {
      return guarded(dice.pick("break;", "continue;"));
    }
    if (dice.percent(8)) {
      return tripwire();
    }
    Type type = dice.pick(variables).type();
    Type assigned = type == Type.BOOLEAN && dice.percent(80) ? Type.INT : type;
    String place = expressions.place(assigned, 1);
    return switch (dice.below(12)) {
      case 0 -> new Statement.EarlyReturn(expressions.condition(1), value());
      case 1 -> new Statement.Simple(expressions.receiver(0) + ".clear();");
      case 2 -> use();
      case 3 -> guarded(place + " = " + assigned.zero() + ";");
      case 4 -> assign(place + " = " + expressions.place(assigned, 0), " = ", assigned);
      case 5, 6 ->
          assign(
              place,
              assigned == Type.INT || assigned == Type.LONG
                  ? dice.pick(" += ", " -= ", " *= ", " <<= ", " >>>= ", " ^= ", " /= ")
                  : " = ",
              assigned);
      default -> assign(place, " = ", assigned);
    };
  }

  private Statement assign(String place, String operator, Type type) {
    return new Statement.Simple(place + operator + expressions.of(type, 1 + dice.below(2)) + ";");
  }

  private Statement guarded(String statement) {
    return new Statement.Simple("if (" + expressions.condition(1) + ") " + statement);
  }

  /** A sure fault under a condition, which shows whether the analyzer thinks that it can hold. */
  private Statement tripwire() {
    return guarded(
        dice.pick("{ Node none = null; total = none.v; }", "{ int zero = 0; total /= zero; }"));
  }

  /** A statement that fails for some values of the variables. */
  private Statement use() {
    String read =
        switch (dice.below(3)) {
          case 0 -> "7 / " + expressions.divisor(dice.below(2));
          case 1 -> expressions.receiver(1) + ".v";
          default -> expressions.place(Type.INT, 0);
        };
    String target = expressions.has(Type.INT) ? expressions.variable(Type.INT) : "total";
    return new Statement.Simple(target + " = " + read + ";");
  }

  private Statement call(int index) {
    Method helper = helpers.get(index);
    Type type = helper.result();
    String target = type != null && expressions.has(type) ? expressions.variable(type) : "";
    return new Statement.Call(target, index, expressions.arguments(helper, 1));
  }

  private Statement compound(int depth) {
    return switch (dice.below(10)) {
      case 0, 1 -> loop(depth);
      case 2 -> selection(depth);
      case 3, 4, 5 -> attempt(depth);
      default -> {
        List<Clause> clauses = new ArrayList<>();
        clauses.add(new Clause("if (" + expressions.condition(1) + ") {", inner(depth)));
        if (dice.percent(40)) {
          clauses.add(new Clause("} else {", inner(depth)));
        }
        yield new Statement.Compound(clauses, "}");
      }
    };
  }

  private Statement loop(int depth) {
    String counter = "i" + name.charAt(0) + names++;
    String header =
        switch (dice.below(12)) {
          case 0 -> "for (int # = 2; # >= 0; #--) {";
          case 1 -> "for (int # = 0; # < 12; # += " + dice.pick("1", "5") + ") {";
          case 2 -> "for (int # = 0; # < (" + expressions.selector() + ") && # < 4; #++) {";
          default -> "for (int # = 0; # < " + (1 + dice.below(3)) + "; #++) {";
        };
    expressions.counters().add(counter);
    List<Statement> body = inner(depth);
    expressions.counters().remove(counter);
    return new Statement.Compound(List.of(new Clause(header.replace("#", counter), body)), "}");
  }

  private Statement selection(int depth) {
    List<Clause> clauses = new ArrayList<>();
    clauses.add(new Clause("switch (" + expressions.selector() + ") {", List.of()));
    for (String label : List.of("case 0:", dice.pick("case 1:", "case 2: case 900:"), "default:")) {
      List<Statement> body = block(dice.below(2), depth);
      if (dice.percent(70)) {
        body.add(new Statement.Simple("break;"));
      }
      clauses.add(new Clause(label, body));
    }
    return new Statement.Compound(clauses, "}");
  }

  private Statement attempt(int depth) {
    List<Clause> clauses = new ArrayList<>();
    enclosingTries++;
    clauses.add(new Clause("try {", block(1 + dice.below(3), depth)));
    enclosingTries--;
    if (dice.percent(65)) {
      clauses.add(handler(dice.pick(CAUGHT), depth));
    }
    if (dice.percent(20)) {
      clauses.add(handler("RuntimeException", depth));
    }
    if (clauses.size() == 1 || dice.percent(30)) {
      clauses.add(new Clause("} finally {", block(1, depth)));
    }
    return new Statement.Compound(clauses, "}");
  }

  private Clause handler(String type, int depth) {
    String header = "} catch (" + type + " e" + name.charAt(0) + names++ + ") {";
    return new Clause(header, block(1, depth), type);
  }
}
