package dev.pathwise.engine;

import com.google.common.base.CharMatcher;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import dev.pathwise.ir.Block;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** The states that a method's analysis met at the start of each block, as a DOT graph. */
public final class StateGraph {
  private static final Escaper DOT =
      Escapers.builder()
          .addEscape('"', "\\\"")
          .addEscape('\\', "\\\\")
          .addEscape('&', "&amp;")
          .build();

  private final StringBuilder body = new StringBuilder();

  /** The block runs that have sent paths to each block since it last ran. */
  private final Map<Integer, Set<Integer>> arrivals = new HashMap<>();

  private int runs;

  void enter(Analysis analysis, Block block, List<PathState> paths) {
    runs++;
    StringBuilder label = new StringBuilder();
    line(label, "block " + block.index() + ", line " + block.instructions().get(0).line());
    for (PathState path : paths) {
      ProgramState state = path.state();
      line(label, "");
      for (int slot = 0; slot < state.slotCount(); slot++) {
        Value value = block.isLiveIn(slot) ? state.local(slot) : null;
        if (value != null) {
          line(
              label,
              Objects.requireNonNullElse(
                      analysis.body.nameAt(slot, block.instructions().get(0)), "slot " + slot)
                  + " = "
                  + value);
        }
      }
      state.store().forEach((region, value) -> line(label, region + " := " + value));
      state
          .constraints()
          .forEach((symbol, constraint) -> line(label, symbol + " in " + constraint.range()));
      state.traits().forEach((trait, value) -> line(label, trait + ": " + value));
    }
    body.append("  n").append(runs).append(" [label=\"").append(label).append("\"];\n");
    for (int from : Objects.requireNonNullElse(arrivals.remove(block.index()), Set.<Integer>of())) {
      body.append("  n").append(from).append(" -> n").append(runs).append(";\n");
    }
  }

  void leave(int target) {
    if (runs > 0) {
      arrivals.computeIfAbsent(target, unused -> new TreeSet<>()).add(runs);
    }
  }

  private static void line(StringBuilder label, String text) {
    label.append(escape(text)).append("\\l");
  }

  private static String escape(String text) {
    return DOT.escape(CharMatcher.javaIsoControl().replaceFrom(text, '?'));
  }

  /** The graph, titled {@code title}. */
  public String toDot(String title) {
    return "digraph \""
        + escape(title)
        + "\" {\n  node [shape=box, fontname=monospace];\n"
        + body
        + "}\n";
  }
}
