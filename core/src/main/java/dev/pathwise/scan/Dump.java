package dev.pathwise.scan;

import static java.util.Objects.requireNonNull;

import dev.pathwise.checker.Call;
import dev.pathwise.engine.StateGraph;
import dev.pathwise.engine.Summary;
import dev.pathwise.finding.InputException;
import dev.pathwise.ir.Types;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Shows methods as the analysis sees them. */
final class Dump {
  private Dump() {}

  static String of(Program program, Supplier<Scheduler> scheduler, String name, DumpFormat format) {
    StringBuilder out = new StringBuilder();
    for (ClassInfo type : program.targets()) {
      for (MethodInfo method : type.methods()) {
        String qualified = Types.binaryName(type.name()) + "." + method.ref().name();
        if (method.hasCode()
            && ("." + qualified.replace('$', '.'))
                .endsWith("." + name.replace('#', '.').replace('$', '.'))) {
          String title = qualified + method.ref().descriptor();
          StateGraph graph = new StateGraph();
          out.append(
              switch (format) {
                case IR -> program.body(method) + "\n";
                case SUMMARY ->
                    title + "\n" + describe(scheduler.get().analyse(method, null).summary()) + "\n";
                case GRAPH -> {
                  scheduler.get().analyse(method, graph);
                  yield graph.toDot(title);
                }
              });
        }
      }
    }
    if (out.isEmpty()) {
      throw new InputException("no method with code is called " + name);
    }
    return out.toString();
  }

  private static String describe(Summary summary) {
    StringBuilder out = new StringBuilder();
    for (Summary.Case each : summary.returns()) {
      describe(out, each, each.outcome() == null ? "returns" : "returns " + each.outcome());
    }
    for (Summary.Case each : summary.throwing()) {
      describe(
          out, each, "throws " + Types.binaryName(requireNonNull(each.outcome()).sort().type()));
    }
    for (Summary.Probe probe : summary.probes()) {
      String kind =
          probe.event() instanceof Call call
              ? call.method().name()
              : probe.event().getClass().getSimpleName().toLowerCase(Locale.ROOT);
      out.append("  callers check ")
          .append(kind)
          .append(' ')
          .append(probe.event().operands())
          .append('\n');
      describe(out, probe.guard());
    }
    return out.append(summary.complete() ? "" : "  may do anything else: paths were dropped\n")
        .toString();
  }

  private static void describe(StringBuilder out, Summary.Case each, String outcome) {
    out.append("  ").append(outcome).append('\n');
    describe(out, each.guard());
    each.writes()
        .forEach(
            write ->
                out.append("    writes ")
                    .append(write.region())
                    .append(" := ")
                    .append(write.value())
                    .append('\n'));
    each.exposed()
        .forEach(
            exposed ->
                out.append(exposed.escaped() ? "    gives away " : "    changes ")
                    .append(exposed.symbol())
                    .append('\n'));
    each.calls().forEach(call -> out.append("    calls ").append(call).append('\n'));
    each.mixtures()
        .forEach(
            mixture ->
                out.append("    derives ")
                    .append(mixture.symbol())
                    .append(" from ")
                    .append(mixture.ingredient().symbol())
                    .append('\n'));
  }

  private static void describe(StringBuilder out, List<Summary.Fact> guard) {
    for (Summary.Fact fact : guard) {
      out.append("    where ")
          .append(fact.symbol())
          .append(" in ")
          .append(fact.constraint().range())
          .append(" (")
          .append(fact.constraint().basis().name().toLowerCase(Locale.ROOT))
          .append(")\n");
    }
  }
}
