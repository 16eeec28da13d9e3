package dev.pathwise.run;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Rule;
import dev.pathwise.report.Report;
import dev.pathwise.report.filter.Baseline;
import dev.pathwise.report.filter.ChangedLines;
import dev.pathwise.report.filter.Coverage;
import dev.pathwise.report.filter.Suppressions;
import dev.pathwise.report.source.Sources;
import dev.pathwise.scan.AnalysisResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Decides which findings and problems are reported. It reads its files before the analysis starts.
 */
final class Triage {
  private final ScanOptions options;
  private final Exclusions exclusions;
  private final Baseline baseline;
  private final @Nullable ChangedLines changed;
  private final Sources sources;

  Triage(ScanOptions options, Exclusions exclusions, Sources sources) {
    this.options = options;
    this.exclusions = exclusions;
    this.sources = sources;
    Path file = options.baseline();
    this.baseline =
        file == null || (options.updateBaseline() && !Files.exists(file))
            ? Baseline.empty()
            : Baseline.read(file);
    String ref = options.since();
    this.changed = ref == null ? null : ChangedLines.since(ref, sources.repositoryRoot());
  }

  /** Filters the findings, after updating the baseline if that was asked for. */
  Report apply(
      AnalysisResult analysis, List<Problem> allProblems, List<Rule> known, List<Rule> ran) {
    List<Problem> problems = new ArrayList<>(allProblems);
    Coverage coverage = coverage(problems, ran);
    problems.removeIf(problem -> exclusions.has(problem.className(), sources));
    List<Finding> included =
        analysis.findings().stream()
            .filter(each -> !exclusions.has(each.place(), sources))
            .toList();
    Suppressions.Result unsuppressed = Suppressions.apply(included, sources, ids(known), coverage);
    problems.addAll(unsuppressed.warnings());

    List<Finding> kept = unsuppressed.kept();
    List<Finding> fresh = options.baseline() == null ? kept : baseline.newFindings(kept, sources);
    if (options.updateBaseline()) {
      fresh = fresh.stream().filter(each -> !isCertainEnough(each)).toList();
      problems.add(updateBaseline(kept, fresh, coverage));
    }
    List<Finding> touched = changed == null ? fresh : changed.touching(fresh, sources);
    List<Finding> shown = touched.stream().filter(this::isCertainEnough).toList();
    Report.Hidden hidden =
        new Report.Hidden(
            included.size() - kept.size(),
            kept.size() - fresh.size(),
            fresh.size() - touched.size(),
            touched.size() - shown.size());
    return new Report(
        Pathwise.version(), ran, shown, problems, analysis.classes(), hidden, sources);
  }

  /** A finding too uncertain to show is not added, but keeps the entry that it already has. */
  private Problem updateBaseline(List<Finding> all, List<Finding> leftOut, Coverage coverage) {
    Set<Finding> skipped = Collections.newSetFromMap(new IdentityHashMap<>());
    skipped.addAll(leftOut);
    List<Finding> accepted = all.stream().filter(each -> !skipped.contains(each)).toList();
    Baseline updated = baseline.updated(accepted, sources, coverage);
    Path file = requireNonNull(options.baseline());
    updated.write(file);
    String count = updated.size() + (updated.size() == 1 ? " finding" : " findings");
    return new Problem(
        Problem.Level.NOTE, "", file + " now holds " + count + "; it held " + baseline.size());
  }

  private boolean isCertainEnough(Finding finding) {
    return finding.confidence().atLeast(options.minConfidence());
  }

  private Coverage coverage(List<Problem> problems, List<Rule> ran) {
    Set<String> failed = new HashSet<>();
    for (Problem problem : problems) {
      if (problem.level() == Problem.Level.ERROR) {
        failed.add(problem.className());
      }
    }
    return new Coverage(ids(ran), name -> failed.contains(name) || exclusions.has(name, sources));
  }

  static Set<String> ids(List<Rule> rules) {
    return ImmutableSet.copyOf(Lists.transform(rules, Rule::id));
  }
}
