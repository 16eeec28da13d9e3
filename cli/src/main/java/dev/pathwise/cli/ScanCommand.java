package dev.pathwise.cli;

import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import dev.pathwise.report.format.ReportFormat;
import dev.pathwise.report.format.TextReport;
import dev.pathwise.run.FailOn;
import dev.pathwise.run.Pathwise;
import dev.pathwise.run.ScanOptions;
import dev.pathwise.run.ScanResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pathwise scan}. */
@Command(
    name = "scan",
    description = "Scan code for bugs.",
    sortOptions = false,
    customSynopsis = "pathwise scan PATH... [OPTIONS]")
final class ScanCommand implements Callable<Integer> {
  /** When to colour the text. */
  enum Color {
    AUTO,
    ALWAYS,
    NEVER
  }

  private final Terminal terminal;

  @Mixin InputOptions input = new InputOptions();

  @Option(names = "--sarif", paramLabel = "FILE", order = 20, description = "Write a SARIF report.")
  @Nullable Path sarif;

  @Option(names = "--html", paramLabel = "FILE", order = 21, description = "Write an HTML report.")
  @Nullable Path html;

  @Option(
      names = "--gitlab",
      paramLabel = "FILE",
      order = 22,
      description = "Write a GitLab Code Quality report.")
  @Nullable Path gitlab;

  @Option(
      names = "--enable",
      paramLabel = "RULE",
      split = ",",
      order = 30,
      description = "Run these rules too, or all.")
  List<String> enabled = new ArrayList<>();

  @Option(
      names = "--disable",
      paramLabel = "RULE",
      split = ",",
      order = 31,
      description = "Leave these rules out, or all but the enabled ones.")
  List<String> disabled = new ArrayList<>();

  @Option(
      names = "--min-confidence",
      paramLabel = "LEVEL",
      order = 32,
      description = "Report from high, medium (default) or low up.")
  @Nullable Confidence minConfidence;

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      order = 33,
      description =
          "Leave out classes by name or source path, as in com.acme.gen.** or **/generated/**.")
  List<String> excludes = new ArrayList<>();

  @Option(
      names = "--fail-on",
      paramLabel = "LEVEL",
      order = 34,
      description = "Exit with 1 from high, medium (default) or low up, or never.")
  FailOn failOn = FailOn.MEDIUM;

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      order = 35,
      description = "Report only findings that are not in this file.")
  @Nullable Path baseline;

  @Option(
      names = "--update-baseline",
      order = 36,
      description = "Write the current findings to the baseline, and prune the fixed ones.")
  boolean updateBaseline;

  @Option(
      names = "--since",
      paramLabel = "GIT-REF",
      order = 37,
      description = "Report only findings with a step on a line changed since then.")
  @Nullable String since;

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 50,
      description = "Default: one for each core.")
  @Nullable Integer threads;

  @Option(
      names = "--cache",
      paramLabel = "DIR",
      order = 51,
      description = "Keep results here, to speed up the next scan.")
  @Nullable Path cache;

  @Option(
      names = "--stats",
      order = 52,
      description = "Show the time of each phase and the budgets that were hit.")
  boolean stats;

  @Option(
      names = "--color",
      paramLabel = "WHEN",
      order = 53,
      description = "auto (default), always or never.")
  Color color = Color.AUTO;

  ScanCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    ScanResult result;
    try (ProgressBar bar = new ProgressBar(terminal.err())) {
      ScanOptions options = toOptions();
      result = Pathwise.scan(terminal.liveErr() ? options.progress(bar) : options);
    }
    print(result);
    return switch (result.status()) {
      case CLEAN -> Main.CLEAN;
      case FINDINGS -> Main.FINDINGS;
      case INCOMPLETE -> Main.FAILED;
    };
  }

  private ScanOptions toOptions() {
    ScanOptions options =
        input
            .toOptions()
            .report(ReportFormat.SARIF, sarif)
            .report(ReportFormat.HTML, html)
            .report(ReportFormat.GITLAB, gitlab)
            .enable(enabled)
            .disable(disabled)
            .minConfidence(minConfidence)
            .exclude(excludes)
            .failOn(failOn)
            .baseline(baseline)
            .updateBaseline(updateBaseline)
            .since(since)
            .cache(cache);
    return threads == null ? options : options.threads(threads);
  }

  /** Problems come after the findings, so that a long list does not scroll them out of sight. */
  private void print(ScanResult result) {
    boolean colorOut = color == Color.ALWAYS || (color == Color.AUTO && terminal.colorOut());
    boolean colorErr = color == Color.ALWAYS || (colorOut && terminal.liveErr());
    TextReport out = text(result, colorOut);
    for (Finding finding : result.report().findings()) {
      out.finding(finding).forEach(terminal.out()::println);
      terminal.out().println();
    }
    terminal.out().flush();
    TextReport err = text(result, colorErr);
    for (Problem problem : result.problemsToShow(stats)) {
      terminal.err().println("pathwise: " + err.problem(problem));
    }
    if (stats) {
      result.statistics().forEach(terminal.err()::println);
    }
    terminal.err().flush();
    terminal.out().println(out.summary());
  }

  private static TextReport text(ScanResult result, boolean color) {
    return new TextReport(result.report(), color ? TextReport.Style.COLOR : TextReport.Style.PLAIN);
  }
}
