package dev.pathwise.differential;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.pathwise.differential.Program.Method;
import dev.pathwise.differential.Statement.Clause;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** Takes statements out of a program for as long as it still shows the same disagreement. */
final class Shrinker {
  /** What may not compile outside its loop or switch. */
  private static final Pattern BOUND = Pattern.compile("\\b(break|continue|i[a-z]\\d+)\\b");

  private Shrinker() {}

  static Disagreement shrink(Disagreement disagreement, Path folder)
      throws ReflectiveOperationException {
    List<Program> smaller = smaller(disagreement.trial().listing().program());
    smaller.sort(Comparator.comparingInt(program -> program.toString().length()));
    for (List<Program> some : Lists.partition(smaller, 4)) {
      for (Disagreement other : Iterables.concat(new Comparison(folder).check(some))) {
        if (other.isLike(disagreement)) {
          return shrink(other, folder);
        }
      }
    }
    return disagreement;
  }

  private static List<Program> smaller(Program program) {
    List<Program> smaller = new ArrayList<>();
    for (int i = 0; i < program.methods().size(); i++) {
      Method method = program.methods().get(i);
      for (List<Statement> body : smaller(method.body())) {
        smaller.add(program.withMethod(i, method.withBody(body)));
      }
    }
    return smaller;
  }

  private static List<List<Statement>> smaller(List<Statement> block) {
    List<List<Statement>> smaller = new ArrayList<>();
    for (int i = 0; i < block.size(); i++) {
      smaller.add(replace(block, i, List.of()));
      if (block.get(i) instanceof Statement.Compound compound) {
        for (List<Statement> replacement : smaller(compound)) {
          smaller.add(replace(block, i, replacement));
        }
      }
    }
    return smaller;
  }

  private static List<List<Statement>> smaller(Statement.Compound compound) {
    List<List<Statement>> smaller = new ArrayList<>();
    for (int i = 0; i < compound.clauses().size(); i++) {
      Clause clause = compound.clauses().get(i);
      if (!clause.body().isEmpty() && !BOUND.matcher(clause.body().toString()).find()) {
        smaller.add(clause.body());
      }
      for (List<Statement> body : smaller(clause.body())) {
        Clause less = new Clause(clause.header(), body, clause.caught());
        smaller.add(
            List.of(
                new Statement.Compound(
                    replace(compound.clauses(), i, List.of(less)), compound.end())));
      }
    }
    return smaller;
  }

  private static <T> List<T> replace(List<T> list, int index, List<T> replacement) {
    List<T> changed = new ArrayList<>(list);
    changed.remove(index);
    changed.addAll(index, replacement);
    return changed;
  }
}
