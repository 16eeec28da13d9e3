package dev.pathwise.scan;

import dev.pathwise.finding.Rule;
import java.util.List;

/** Analyses compiled classes with a set of checkers. */
public final class Analyzer {
  private Analyzer() {}

  /** An analyzer with the checkers that {@code loader} offers as services. */
  public static Analyzer withCheckersFrom(ClassLoader loader) {
    return new Analyzer();
  }

  /** The rules of all its checkers, sorted by id. */
  public List<Rule> rules() {
    return List.of();
  }

  /** Runs one analysis; throws {@link InputException} for input that cannot be used at all. */
  @SuppressWarnings("DoNotCallSuggester")
  public AnalysisResult analyze(AnalysisRequest request) {
    throw new UnsupportedOperationException("the engine is not built yet");
  }

  /** Shows each method called {@code name}, which may be qualified by its class. */
  @SuppressWarnings("DoNotCallSuggester")
  public String dump(AnalysisRequest request, String name, DumpFormat format) {
    throw new UnsupportedOperationException("the engine is not built yet");
  }
}
