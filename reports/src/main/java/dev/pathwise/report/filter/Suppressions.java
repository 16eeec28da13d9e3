package dev.pathwise.report.filter;

import static java.util.Objects.requireNonNull;

import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import dev.pathwise.report.source.Location;
import dev.pathwise.report.source.SourceFile;
import dev.pathwise.report.source.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Leaves out the findings that the sources accept, and warns of suppressions that do nothing. */
public final class Suppressions {
  private static final int MAX_TYPOS = 5;

  /** The findings that are not suppressed, in their order, and the warnings. */
  public record Result(List<Finding> kept, List<Problem> warnings) {}

  private final Sources sources;
  private final Set<String> knownRules;
  private final Coverage coverage;
  private final ClassFiles classFiles = new ClassFiles();
  private final Map<Path, List<Suppression>> byFile = new HashMap<>();
  private final Set<Suppression> used = Collections.newSetFromMap(new IdentityHashMap<>());

  private Suppressions(Sources sources, Set<String> knownRules, Coverage coverage) {
    this.sources = sources;
    this.knownRules = knownRules;
    this.coverage = coverage;
  }

  /**
   * Applies the suppressions in the sources.
   *
   * @param findings of every confidence, or the suppression of a less certain one seems unused
   * @param knownRules the ids of all rules, whether or not they ran
   */
  public static Result apply(
      List<Finding> findings, Sources sources, Set<String> knownRules, Coverage coverage) {
    Suppressions suppressions = new Suppressions(sources, knownRules, coverage);
    List<Finding> kept = new ArrayList<>();
    for (Finding finding : findings) {
      if (!suppressions.suppress(finding)) {
        kept.add(finding);
      }
    }
    return new Result(kept, suppressions.warnings());
  }

  private boolean suppress(Finding finding) {
    SourceFile source = sources.locate(finding.place()).source();
    boolean suppressed = false;
    for (Suppression suppression : source == null ? List.<Suppression>of() : in(source)) {
      if (suppression.covers(finding)) {
        used.add(suppression);
        suppressed = true;
      }
    }
    return suppressed;
  }

  private List<Suppression> in(SourceFile source) {
    return byFile.computeIfAbsent(
        source.file(),
        file ->
            SuppressionReader.mayHaveAny(source.text())
                ? SuppressionReader.read(source)
                : List.of());
  }

  private List<Problem> warnings() {
    List<Problem> warnings = new ArrayList<>();
    for (Location file : sources.filesWhere(SuppressionReader::mayHaveAny)) {
      SourceFile source = requireNonNull(file.source());
      for (Suppression suppression : in(source)) {
        String fault = used.contains(suppression) ? null : faultOf(suppression);
        if (fault != null && wasScanned(file.path(), source)) {
          String message = file.path() + ":" + suppression.writtenAt() + ": " + fault;
          warnings.add(new Problem(Problem.Level.WARNING, "", message));
        }
      }
    }
    return warnings;
  }

  private @Nullable String faultOf(Suppression unused) {
    String rule = unused.rule();
    if (rule.isEmpty()) {
      return "the suppression names no rule, so it does nothing";
    }
    if (!knownRules.contains(rule)) {
      return "the suppression names the unknown rule `" + rule + "`" + suggestion(rule);
    }
    return coverage.rules().contains(rule) ? "the suppression of `" + rule + "` is unused" : null;
  }

  private String suggestion(String misspelt) {
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    return knownRules.stream()
        .sorted()
        .filter(rule -> rule.startsWith(misspelt) || distance.apply(rule, misspelt) <= MAX_TYPOS)
        .min(Comparator.comparing(rule -> distance.apply(rule, misspelt)))
        .map(rule -> "; did you mean `" + rule + "`?")
        .orElse("");
  }

  /** A source root may hold files whose classes were not scanned. */
  private boolean wasScanned(String path, SourceFile source) {
    String packageName = source.packagePath().replace('/', '.');
    String name =
        (packageName.isEmpty() ? "" : packageName + ".") + FilenameUtils.getBaseName(path);
    for (Path origin : sources.originsBuiltFrom(path)) {
      for (String className : List.of(name, name + "Kt")) {
        if (classFiles.has(origin, className) && !coverage.skippedClass().test(className)) {
          return true;
        }
      }
    }
    return false;
  }
}
