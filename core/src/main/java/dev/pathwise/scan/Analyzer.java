package dev.pathwise.scan;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.pathwise.cache.Cache;
import dev.pathwise.checker.Checker;
import dev.pathwise.engine.Knowledge;
import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Rule;
import dev.pathwise.frontend.Loaded;
import dev.pathwise.frontend.ProgramLoader;
import dev.pathwise.model.Models;
import dev.pathwise.program.Program;
import java.io.IOException;
import java.nio.file.Path;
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
    ScanPass pass = pass(request);
    Path folder = request.cache();
    return folder == null
        ? Verdict.of(pass.cold().totals(), List.of(), 0, request, pass.phases())
        : analyzeWithCache(pass, folder);
  }

  private static AnalysisResult analyzeWithCache(ScanPass pass, Path folder) {
    AnalysisRequest request = pass.request();
    Phases phases = pass.phases();
    Cache cache;
    try {
      cache =
          new Cache(
              folder,
              pass.checkers(),
              request.rules(),
              pass.models(),
              request.targets(),
              request.classPath());
    } catch (IOException e) {
      return Verdict.of(
          pass.cold().totals(), List.of(Cache.unusable(folder, e)), 0, request, phases);
    }
    Tally.Totals unchanged = cache.lastScan(Tally.Totals.class);
    phases.end(Phases.CACHE);
    if (unchanged != null) {
      return Verdict.of(unchanged, List.of(), unchanged.methods(), request, phases);
    }
    Tally cached = pass.run(cache);
    Tally tally = cached != null ? cached : pass.cold();
    Tally.Totals totals = tally.totals();
    cache.saveScan(totals, totals.problems());
    phases.end(Phases.CACHE);
    return Verdict.of(totals, cache.problems(), tally.cached(), request, phases);
  }

  /** Shows each method called {@code name}, which may be qualified by its class. */
  public String dump(AnalysisRequest request, String name, DumpFormat format) {
    ScanPass pass = pass(request);
    try (Loaded loaded =
        ProgramLoader.load(request.targets(), request.classPath(), request.threads())) {
      Program program = loaded.program();
      Knowledge knowledge = new Knowledge(program, pass.models(), request.rules());
      return Dump.of(
          program,
          Suppliers.memoize(() -> new ProgramAnalysis(program, knowledge, pass, null).scheduler()),
          name,
          format);
    }
  }

  private ScanPass pass(AnalysisRequest request) {
    Phases phases = new Phases();
    List<Checker> enabled = new ArrayList<>(checkers);
    enabled.removeIf(
        checker -> !Iterables.any(checker.rules(), rule -> request.rules().contains(rule.id())));
    return new ScanPass(request, Models.load(request.modelFiles()), enabled, phases);
  }
}
