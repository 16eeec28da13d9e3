package dev.pathwise.engine;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.model.Models;
import dev.pathwise.program.Program;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What all methods' analyses share: the program, its models and the checkers. Safe for all threads.
 */
public final class Knowledge {
  final Program program;
  final Models models;
  final Set<String> rules;
  private final Callees callees;
  private final Registry registry = new Registry();
  private final Map<FieldRef, FieldFacts> fields = new ConcurrentHashMap<>(4096);

  /** Knowledge of {@code program}, where only {@code rules} are reported. */
  public Knowledge(Program program, Models models, Set<String> rules) {
    this.program = program;
    this.models = models;
    this.rules = rules;
    this.callees = new Callees(program, models);
  }

  public Callees callees() {
    return callees;
  }

  public Registry registry() {
    return registry;
  }

  FieldFacts field(FieldRef field) {
    FieldFacts facts = fields.get(field);
    if (facts == null) {
      facts = FieldFacts.of(field, program, callees);
      fields.put(field, facts);
    }
    return facts;
  }
}
