package dev.pathwise.checkers.locks;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.pathwise.checker.ProgramContext;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Flow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.cycle.HawickJamesSimpleCycles;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;

/** Finds the cycles in the order in which a program takes its locks. */
final class Deadlocks {
  private static final int LONGEST_CYCLE = 4;

  /** Places tried for each side of a cycle. */
  private static final int CHOICES = 8;

  /** Branches in the callees of one side, beyond which its state may rule the other side out. */
  static final int MAX_GUESSES = 3;

  private Deadlocks() {}

  static void report(ProgramContext program) {
    List<LockEdge> edges = new ArrayList<>(program.facts(LockEdge.class));
    // A call back into an object whose lock the callers hold anyway is no acquisition.
    Set<Reentry> reentries = new HashSet<>(program.facts(Reentry.class));
    edges.removeIf(
        edge ->
            !edge.unguarded()
                && edge.held().byClass()
                && edge.wanted().byClass()
                && reentries.contains(new Reentry(edge.held().key(), edge.wanted().key())));
    if (edges.size() < 2) {
      return;
    }
    edges.sort(
        Comparator.<LockEdge>comparingInt(edge -> edge.gates().size())
            .thenComparing(edge -> !edge.unguarded())
            .thenComparingInt(LockEdge::guesses)
            .thenComparingInt(edge -> edge.steps().size())
            .thenComparing(LockEdge::place));
    Map<List<String>, List<LockEdge>> byEnds = new LinkedHashMap<>();
    Graph<String, DefaultEdge> graph = new DefaultDirectedGraph<>(DefaultEdge.class);
    for (LockEdge edge : edges) {
      byEnds
          .computeIfAbsent(
              List.of(edge.held().key(), edge.wanted().key()), unused -> new ArrayList<>())
          .add(edge);
      graph.addVertex(edge.held().key());
      graph.addVertex(edge.wanted().key());
      graph.addEdge(edge.held().key(), edge.wanted().key());
    }
    HawickJamesSimpleCycles<String, DefaultEdge> finder = new HawickJamesSimpleCycles<>(graph);
    finder.setPathLimit(LONGEST_CYCLE);
    List<List<String>> cycles = new ArrayList<>(finder.findSimpleCycles());
    cycles.sort(Comparator.comparingInt(List::size));
    List<Set<String>> reported = new ArrayList<>();
    for (List<String> found : cycles) {
      // A longer cycle through two locks that already deadlock says nothing new.
      if (Iterables.any(reported, found::containsAll)) {
        continue;
      }
      List<String> cycle = runsForward(found, graph) ? found : Lists.reverse(found);
      List<List<LockEdge>> sides = new ArrayList<>();
      for (int i = 0; i < cycle.size(); i++) {
        List<LockEdge> side =
            requireNonNull(byEnds.get(List.of(cycle.get(i), cycle.get((i + 1) % cycle.size()))));
        sides.add(side.subList(0, Math.min(CHOICES, side.size())));
      }
      Lists.cartesianProduct(sides).stream()
          .filter(Deadlocks::canOverlap)
          .findFirst()
          .ifPresent(
              deadlock -> {
                reported.add(Set.copyOf(cycle));
                program.report(finding(deadlock));
              });
    }
  }

  private static boolean runsForward(List<String> cycle, Graph<String, DefaultEdge> graph) {
    return IntStream.range(0, cycle.size())
        .allMatch(i -> graph.containsEdge(cycle.get(i), cycle.get((i + 1) % cycle.size())));
  }

  /** Whether threads can be at all the sides at once, each blocked by the next. */
  private static boolean canOverlap(List<LockEdge> sides) {
    for (int i = 0; i < sides.size(); i++) {
      if (sides.get(i).wanted().shared() && sides.get((i + 1) % sides.size()).held().shared()) {
        return false;
      }
      for (LockEdge other : sides.subList(0, i)) {
        for (LockName gate : sides.get(i).gates()) {
          if (Iterables.any(
              other.gates(),
              theirs -> theirs.key().equals(gate.key()) && !(theirs.shared() && gate.shared()))) {
            return false;
          }
        }
      }
    }
    return true;
  }

  private static Finding finding(List<LockEdge> unordered) {
    List<LockEdge> sides = new ArrayList<>(unordered);
    Collections.rotate(
        sides, -sides.indexOf(Collections.min(sides, Comparator.comparing(LockEdge::place))));
    List<Flow> flows = new ArrayList<>();
    List<String> orders = new ArrayList<>();
    for (LockEdge side : sides) {
      flows.add(
          new Flow(
              "Thread "
                  + (flows.size() + 1)
                  + " holds "
                  + side.held().display()
                  + " and wants "
                  + side.wanted().display(),
              side.steps()));
      orders.add(
          "`"
              + side.place().method()
              + "()` takes `"
              + side.wanted().display()
              + "` while holding `"
              + side.held().display()
              + "`");
    }
    LockEdge first = sides.get(0);
    boolean byClass = Iterables.any(sides, side -> side.held().byClass());
    boolean loose =
        (byClass
                && (sides.size() > 2
                    || (Iterables.all(sides, side -> side.held().byClass())
                        && !Iterables.all(sides, LockEdge::unguarded))))
            || Iterables.any(sides, side -> side.guesses() > MAX_GUESSES);
    String reason =
        loose
            ? "the sides may never run together on the same objects"
            : byClass
                ? "the objects refer to each other, and no common lock keeps the sides apart"
                : "no common lock keeps the sides apart";
    String wanted = first.wanted().display();
    return new Finding(
        LockRules.ORDER.id(),
        loose ? Confidence.LOW : Confidence.MEDIUM,
        reason,
        "threads can deadlock: " + String.join(", and ", orders),
        first.place(),
        wanted.endsWith(".class")
            ? wanted.substring(0, wanted.indexOf('.'))
            : wanted.substring(wanted.lastIndexOf('.') + 1),
        flows);
  }
}
