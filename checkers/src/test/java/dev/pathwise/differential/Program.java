package dev.pathwise.differential;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A generated class: some helpers, and {@code run(boolean p, boolean q, int n)}, which returns at
 * once unless {@code n} is one of a few values from {@code lowest} up.
 *
 * @param methods the helpers, each of which calls only earlier ones, and then {@code run}
 */
record Program(long seed, int lowest, Input input, List<Method> methods) {
  static final int VALUES_OF_N = 3;

  /** The classes that all programs use. */
  static final String NODES =
      """
      class Node {
        int v;
        Node next;
        Node(int v) { this.v = v; }
        Node(int v, Node next) { this.v = v; this.next = next; }
        int weight() { return v; }
        int share(int k) { return k + 1; }
        Node step() { return this; }
        void clear() { v = 0; }
      }
      class Leaf extends Node {
        Leaf(int v) { super(v); }
        @Override int weight() { return 2; }
        @Override int share(int k) { return 12 / k; }
        @Override Node step() { return next; }
        @Override void clear() { next = null; }
      }
      """;

  /** What the program does with {@code n}. */
  enum Input {
    IGNORED,
    /** It only steers branches, so each divisor and index is a constant on every path. */
    TESTED,
    COMPUTED_WITH
  }

  /** A parameter, or a local with its first value. */
  record Variable(Type type, String name, String initial) {}

  /** A static method; {@code result} is null and {@code value} empty if it is void. */
  record Method(
      String name,
      @Nullable Type result,
      List<Variable> parameters,
      List<Variable> locals,
      List<Statement> body,
      String value) {
    Method withBody(List<Statement> other) {
      return new Method(name, result, parameters, locals, other, value);
    }
  }

  int highest() {
    return lowest + VALUES_OF_N - 1;
  }

  Program withMethod(int index, Method method) {
    List<Method> changed = new ArrayList<>(methods);
    changed.set(index, method);
    return new Program(seed, lowest, input, changed);
  }
}
