package dev.pathwise.run;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.InputException;
import dev.pathwise.report.format.ReportFormat;
import dev.pathwise.run.project.Project;
import dev.pathwise.scan.AnalysisRequest;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What to scan and what to report. Each setter mirrors an option of the command line and returns
 * this object; those that take a collection add to what is there. Relative paths start from the
 * working folder.
 */
public final class ScanOptions {
  private final List<Path> paths = new ArrayList<>();
  private final List<Path> classPath = new ArrayList<>();
  private final List<Path> sourceRoots = new ArrayList<>();
  private final List<Path> plugins = new ArrayList<>();
  private final List<Path> models = new ArrayList<>();
  private final List<String> enabled = new ArrayList<>();
  private final List<String> disabled = new ArrayList<>();
  private final List<String> excludes = new ArrayList<>();
  private final Map<ReportFormat, Path> reports = new EnumMap<>(ReportFormat.class);
  private @Nullable Project project;
  private boolean includeTests;
  private @Nullable Charset encoding;
  private @Nullable Confidence minConfidence;
  private FailOn failOn = FailOn.MEDIUM;
  private @Nullable Path baseline;
  private boolean updateBaseline;
  private @Nullable String since;
  private int threads = Runtime.getRuntime().availableProcessors();
  private @Nullable Path cache;
  private AnalysisRequest.Progress progress = (done, total) -> {};

  /** Adds project folders, class folders, archives, class files, source folders or source files. */
  public ScanOptions paths(Collection<Path> more) {
    paths.addAll(more);
    return this;
  }

  List<Path> paths() {
    return paths;
  }

  /** Scans every unit of a project that the caller describes, as a build tool's plug-in can. */
  public ScanOptions project(Project project) {
    this.project = project;
    return this;
  }

  @Nullable Project project() {
    return project;
  }

  /** Adds dependencies, which are summarised and never reported on. */
  public ScanOptions classPath(Collection<Path> more) {
    classPath.addAll(more);
    return this;
  }

  List<Path> classPath() {
    return classPath;
  }

  /** Adds source roots to those that are found. */
  public ScanOptions sourceRoots(Collection<Path> more) {
    sourceRoots.addAll(more);
    return this;
  }

  List<Path> sourceRoots() {
    return sourceRoots;
  }

  List<Path> sourceRootsWith(List<Path> found) {
    return ImmutableList.copyOf(Iterables.concat(found, sourceRoots));
  }

  /** Whether the tests of a project folder are scanned too. */
  public ScanOptions includeTests(boolean includeTests) {
    this.includeTests = includeTests;
    return this;
  }

  boolean includeTests() {
    return includeTests;
  }

  /** The encoding of the sources; null for the project's, or else UTF-8. */
  public ScanOptions encoding(@Nullable Charset encoding) {
    this.encoding = encoding;
    return this;
  }

  Charset encodingOr(Charset found) {
    return requireNonNullElse(encoding, found);
  }

  /** Adds jars or class folders with more checkers. Their code runs in this JVM. */
  public ScanOptions plugins(Collection<Path> more) {
    plugins.addAll(more);
    return this;
  }

  List<Path> plugins() {
    return plugins;
  }

  /** Adds files of library models. */
  public ScanOptions models(Collection<Path> more) {
    models.addAll(more);
    return this;
  }

  List<Path> models() {
    return models;
  }

  /** Runs these rules as well as the default ones; {@code all} stands for every rule. */
  public ScanOptions enable(Collection<String> rules) {
    enabled.addAll(rules);
    return this;
  }

  List<String> enabled() {
    return enabled;
  }

  /** Leaves these rules out; {@code all} stands for every rule that is not enabled by name. */
  public ScanOptions disable(Collection<String> rules) {
    disabled.addAll(rules);
    return this;
  }

  List<String> disabled() {
    return disabled;
  }

  /** Leaves out the classes whose name or source path matches one of these globs. */
  public ScanOptions exclude(Collection<String> globs) {
    excludes.addAll(globs);
    return this;
  }

  List<String> excludes() {
    return excludes;
  }

  /** The least certain finding to report; null for medium, or low if low findings fail the scan. */
  public ScanOptions minConfidence(@Nullable Confidence minConfidence) {
    this.minConfidence = minConfidence;
    return this;
  }

  Confidence minConfidence() {
    return requireNonNullElse(
        minConfidence, failOn == FailOn.LOW ? Confidence.LOW : Confidence.MEDIUM);
  }

  /** Which of the reported findings fail the scan; medium by default. */
  public ScanOptions failOn(FailOn failOn) {
    this.failOn = failOn;
    return this;
  }

  FailOn failOn() {
    return failOn;
  }

  /** Writes a report to a file; null for no report in this format. */
  public ScanOptions report(ReportFormat format, @Nullable Path file) {
    reports.compute(format, (key, old) -> file);
    return this;
  }

  Map<ReportFormat, Path> reports() {
    return reports;
  }

  /** Reports only the findings that this file does not hold; null for none. */
  public ScanOptions baseline(@Nullable Path baseline) {
    this.baseline = baseline;
    return this;
  }

  @Nullable Path baseline() {
    return baseline;
  }

  /** Whether to accept the current findings into the baseline, and prune those that are gone. */
  public ScanOptions updateBaseline(boolean updateBaseline) {
    this.updateBaseline = updateBaseline;
    return this;
  }

  boolean updateBaseline() {
    return updateBaseline;
  }

  /** Reports only the findings with a step on a line changed since a Git ref; null for all. */
  public ScanOptions since(@Nullable String since) {
    this.since = since;
    return this;
  }

  @Nullable String since() {
    return since;
  }

  /** How many threads analyse; one for each core by default. */
  public ScanOptions threads(int threads) {
    if (threads < 1) {
      throw new InputException("the number of threads must be 1 or more, not " + threads);
    }
    this.threads = threads;
    return this;
  }

  int threads() {
    return threads;
  }

  /** The folder of the incremental cache; null for none. */
  public ScanOptions cache(@Nullable Path cache) {
    this.cache = cache;
    return this;
  }

  @Nullable Path cache() {
    return cache;
  }

  /** Who is told how far the analysis is, from any thread. */
  public ScanOptions progress(AnalysisRequest.Progress progress) {
    this.progress = progress;
    return this;
  }

  AnalysisRequest.Progress progress() {
    return progress;
  }
}
