package dev.pathwise.scan;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.pathwise.checker.Checker;
import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Rule;
import dev.pathwise.frontend.Loaded;
import dev.pathwise.frontend.ProgramLoader;
import dev.pathwise.model.Models;
import dev.pathwise.program.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** Analyses compiled classes with a set of checkers. */
public final class Analyzer {
  private final List<Checker> checkers;
  private final List<Rule> rules;

  private Analyzer(List<Checker> checkers) {
    this.checkers = checkers;
    Map<String, Rule> byId = new TreeMap<>();
    for (Checker checker : checkers) {
      for (Rule rule : checker.rules()) {
        Rule other = byId.put(rule.id(), rule);
        if (other != null && !other.equals(rule)) {
          throw new InputException(
              "checker "
                  + checker.getClass().getName()
                  + " declares the rule "
                  + rule.id()
                  + ", which another checker has");
        }
      }
    }
    this.rules = List.copyOf(byId.values());
  }

  /** An analyzer with just these checkers. */
  public static Analyzer with(List<? extends Checker> checkers) {
    return new Analyzer(List.copyOf(checkers));
  }

  /** An analyzer with the checkers that {@code loader} offers as services. */
  public static Analyzer withCheckersFrom(ClassLoader loader) {
    try {
      List<Checker> checkers = Lists.newArrayList(ServiceLoader.load(Checker.class, loader));
      checkers.sort(Comparator.comparing(checker -> checker.getClass().getName()));
      return with(checkers);
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new InputException("a checker cannot be loaded: " + e.getMessage(), e);
    }
  }

  /** The rules of all its checkers, sorted by id. */
  public List<Rule> rules() {
    return rules;
  }

  /** Runs one analysis; throws {@link InputException} for input that cannot be used at all. */
  public AnalysisResult analyze(AnalysisRequest request) {
    Tally tally = new Tally(request);
    Models models = Models.load(request.modelFiles());
    try (Loaded loaded =
        ProgramLoader.load(request.targets(), request.classPath(), request.threads())) {
      tally.endPhase("read");
      int classes = 0;
      for (Program program : Iterables.concat(List.of(loaded.program()), loaded.shadowed())) {
        ProgramAnalysis analysis = new ProgramAnalysis(program, models, enabled(request), request);
        tally.endPhase("order");
        analysis.run(request.progress(), tally);
        tally.endPhase("analyse");
        classes += program.targets().size();
      }
      tally.addMissing(loaded.program().missingClasses());
      return tally.result(classes);
    }
  }

  /** Shows each method called {@code name}, which may be qualified by its class. */
  public String dump(AnalysisRequest request, String name, DumpFormat format) {
    Models models = Models.load(request.modelFiles());
    try (Loaded loaded =
        ProgramLoader.load(request.targets(), request.classPath(), request.threads())) {
      Program program = loaded.program();
      return Dump.of(
          program,
          Suppliers.memoize(
              () -> new ProgramAnalysis(program, models, enabled(request), request).scheduler()),
          name,
          format);
    }
  }

  private List<Checker> enabled(AnalysisRequest request) {
    List<Checker> enabled = new ArrayList<>(checkers);
    enabled.removeIf(
        checker -> !Iterables.any(checker.rules(), rule -> request.rules().contains(rule.id())));
    return enabled;
  }
}
