package dev.pathwise.scan;

import com.google.common.collect.Lists;
import dev.pathwise.engine.Callee;
import dev.pathwise.engine.Callees;
import dev.pathwise.ir.Dispatch;
import dev.pathwise.program.Answer;
import dev.pathwise.program.CallSite;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import dev.pathwise.state.Sort;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Ranks methods so that callees come before their callers. A method may use the summary of any
 * method of lower rank and of no other, which breaks recursion the same way on every run and lets
 * threads work down the list without deadlock.
 */
final class CallOrder {
  /** How many calls deep into the dependencies methods are summarised. */
  private static final int DEPENDENCY_DEPTH = 3;

  /**
   * Dependency methods with more instructions are taken as unknown: guards, factories and closers
   * are short.
   */
  private static final int DEPENDENCY_SIZE = 400;

  /**
   * Pairs of a class that a method instantiates and a call that it makes, above which none is
   * looked at.
   */
  private static final int RECEIVER_PAIRS = 2_000;

  /** A method and the methods that it can call. */
  private static final class Node {
    final MethodInfo method;
    List<MethodInfo> callees = List.of();
    int next;
    int height;
    boolean called;
    boolean entered;
    boolean finished;

    Node(MethodInfo method) {
      this.method = method;
    }
  }

  private CallOrder() {}

  /** The targets' methods, and the dependencies' that they come near, callees first. */
  static List<MethodInfo> of(Program program, Callees callees, Workers workers) {
    Map<MethodInfo, Node> nodes = new HashMap<>();
    List<Node> all = new ArrayList<>();
    for (ClassInfo type : program.targets()) {
      for (MethodInfo method : type.methods()) {
        if (method.hasCode()) {
          all.add(nodes.computeIfAbsent(method, Node::new));
        }
      }
    }
    int from = 0;
    for (int depth = 0; depth <= DEPENDENCY_DEPTH; depth++) {
      List<Node> layer = List.copyOf(all.subList(from, all.size()));
      from = all.size();
      workers.forEach(layer, node -> node.callees = calleesOf(node.method, program, callees));
      for (Node node : depth < DEPENDENCY_DEPTH ? layer : List.<Node>of()) {
        for (MethodInfo callee : node.callees) {
          if (callee.codeSize() <= DEPENDENCY_SIZE && !nodes.containsKey(callee)) {
            all.add(nodes.computeIfAbsent(callee, Node::new));
          }
        }
      }
    }
    // Entering by the methods that nothing calls cuts each cycle as far from its callers as can be.
    for (Node node : all) {
      for (MethodInfo callee : node.callees) {
        Node target = nodes.get(callee);
        if (target != null && !target.equals(node)) {
          target.called = true;
        }
      }
    }
    List<Node> roots = new ArrayList<>(all);
    roots.sort(Comparator.comparing(node -> node.called));
    for (Node root : roots) {
      measure(root, nodes);
    }
    all.sort(Comparator.comparingInt(node -> node.height));
    return Lists.transform(all, node -> node.method);
  }

  private static List<MethodInfo> calleesOf(MethodInfo method, Program program, Callees callees) {
    List<MethodInfo> found = new ArrayList<>();
    boolean few = method.instantiated().size() * method.calls().size() <= RECEIVER_PAIRS;
    for (CallSite site : method.calls()) {
      Callee callee = callees.of(site.method(), site.dispatch());
      found.addAll(callee.targets());
      if (few && site.dispatch() == Dispatch.VIRTUAL && callee.targets().isEmpty()) {
        for (String type : method.instantiated()) {
          if (program.isSubtype(type, site.method().owner()) == Answer.YES) {
            found.addAll(callees.on(callee, Sort.instance(type, true)).targets());
          }
        }
      }
    }
    return found;
  }

  /**
   * Gives each method below {@code root} the length of its longest call chain, not counting calls
   * that close a cycle.
   */
  private static void measure(Node root, Map<MethodInfo, Node> nodes) {
    if (root.entered) {
      return;
    }
    Deque<Node> stack = new ArrayDeque<>(List.of(root));
    root.entered = true;
    while (!stack.isEmpty()) {
      Node node = stack.peek();
      if (node.next == node.callees.size()) {
        stack.pop().finished = true;
        continue;
      }
      Node callee = nodes.get(node.callees.get(node.next));
      if (callee != null && !callee.entered) {
        callee.entered = true;
        stack.push(callee);
        continue;
      }
      if (callee != null && callee.finished) {
        node.height = Math.max(node.height, callee.height + 1);
      }
      node.next++;
    }
  }
}
