package dev.pathwise.differential;

import com.google.common.collect.Iterables;
import dev.pathwise.differential.Program.Method;
import dev.pathwise.differential.Program.Variable;
import dev.pathwise.differential.Statement.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A program as source text, one statement a line, with its helpers called or written in place. */
final class Listing {
  /**
   * A line of text.
   *
   * @param source the part of the program that it was written from
   * @param expected the classes that the catch clauses around it name
   */
  private record Line(String text, Object source, List<String> expected) {}

  private final Program program;
  private final String className;
  private final boolean inPlace;
  private final List<Line> lines = new ArrayList<>();
  private final List<String> expected = new ArrayList<>();
  private int indent;
  private boolean callsUnderCatch;
  private boolean inRun;

  Listing(Program program, String className, boolean inPlace) {
    this.program = program;
    this.className = className;
    this.inPlace = inPlace;
    add("class " + className + " {", program);
    indent++;
    add("static int total;", program);
    program.methods().forEach(this::write);
    indent--;
    add("}", program);
  }

  Program program() {
    return program;
  }

  String className() {
    return className;
  }

  String text() {
    return lines.stream().map(Line::text).collect(Collectors.joining("\n", "", "\n"));
  }

  String numbered() {
    return IntStream.range(0, lines.size())
        .mapToObj(i -> "%3d  %s\n".formatted(i + 1, lines.get(i).text()))
        .collect(Collectors.joining());
  }

  /** Whether {@code run} has a call of a helper, or its body, under a catch clause. */
  boolean callsUnderCatch() {
    return callsUnderCatch;
  }

  /** Whether a catch clause around the line takes the exception. */
  boolean expects(int line, Class<?> thrown) {
    List<String> caught = lines.get(line - 1).expected();
    return caught.contains(thrown.getSimpleName());
  }

  /** The line of {@code other}, a listing of the same program, that says what this one's does. */
  @SuppressWarnings("ReferenceEquality") // Two statements with the same text are still two.
  int lineIn(Listing other, int line) {
    Object source = lines.get(line - 1).source();
    return Iterables.indexOf(other.lines, each -> each.source() == source) + 1;
  }

  boolean hasSameCodeAs(Listing other) {
    return lines.size() == other.lines.size();
  }

  private void add(String text, Object source) {
    lines.add(new Line("  ".repeat(indent) + text, source, List.copyOf(expected)));
  }

  private void write(Method method) {
    String parameters =
        method.parameters().stream()
            .map(parameter -> parameter.type() + " " + parameter.name())
            .collect(Collectors.joining(", "));
    String result = Objects.toString(method.result(), "void");
    add("static " + result + " " + method.name() + "(" + parameters + ") {", program);
    indent++;
    if (method.name().equals("run")) {
      inRun = true;
      if (program.input() != Program.Input.IGNORED) {
        add("if (n < " + program.lowest() + " || n > " + program.highest() + ") return;", program);
      }
      add("total = 1;", program);
    }
    for (Variable local : method.locals()) {
      add(local.type() + " " + local.name() + " = " + local.initial() + ";", local);
    }
    write(method.body(), null);
    if (method.result() != null) {
      add(exit(method.value(), null), method);
    }
    indent--;
    add("}", program);
  }

  /** Writes a block; {@code inlined} is the helper that it belongs to, if that is put in place. */
  private void write(List<Statement> block, @Nullable Method inlined) {
    for (Statement statement : block) {
      if (statement instanceof Statement.Simple simple) {
        add(simple.text(), simple);
      } else if (statement instanceof Statement.EarlyReturn early) {
        add("if (" + early.condition() + ") " + exit(early.value(), inlined), early);
      } else if (statement instanceof Statement.Call call) {
        write(call);
      } else {
        write((Statement.Compound) statement, inlined);
      }
    }
  }

  private static String exit(String value, @Nullable Method inlined) {
    if (inlined == null) {
      return value.isEmpty() ? "return;" : "return " + value + ";";
    }
    String leave = "break " + inlined.name() + ";";
    return value.isEmpty() ? leave : "{ " + inlined.name() + "r = " + value + "; " + leave + " }";
  }

  private void write(Statement.Compound compound, @Nullable Method inlined) {
    for (Clause clause : compound.clauses()) {
      add(clause.header(), clause);
      int outer = expected.size();
      if (clause.header().equals("try {")) {
        compound.clauses().forEach(each -> expected.add(each.caught()));
      }
      indent++;
      write(clause.body(), inlined);
      indent--;
      expected.subList(outer, expected.size()).clear();
    }
    add(compound.end(), compound);
  }

  private void write(Statement.Call call) {
    Method helper = program.methods().get(call.helper());
    callsUnderCatch |= inRun && expected.stream().anyMatch(type -> !type.isEmpty());
    String assignment = call.target().isEmpty() ? "" : call.target() + " = ";
    if (!inPlace || !inRun) {
      add(assignment + helper.name() + "(" + String.join(", ", call.arguments()) + ");", call);
      return;
    }
    StringBuilder start = new StringBuilder("{");
    for (int i = 0; i < call.arguments().size(); i++) {
      Variable parameter = helper.parameters().get(i);
      start.append(
          " %s %s = %s;".formatted(parameter.type(), parameter.name(), call.arguments().get(i)));
    }
    if (helper.result() != null) {
      start.append(" %s %sr;".formatted(helper.result(), helper.name()));
    }
    add(start + " " + helper.name() + ": {", call);
    indent++;
    write(helper.body(), helper);
    if (helper.result() != null) {
      add(exit(helper.value(), helper), helper);
    }
    indent--;
    add(assignment.isEmpty() ? "} }" : "} " + assignment + helper.name() + "r; }", call);
  }
}
