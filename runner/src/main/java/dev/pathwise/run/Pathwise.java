package dev.pathwise.run;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Rule;
import dev.pathwise.report.OutputFile;
import dev.pathwise.report.Report;
import dev.pathwise.report.source.Sources;
import dev.pathwise.scan.AnalysisRequest;
import dev.pathwise.scan.AnalysisResult;
import dev.pathwise.scan.Analyzer;
import dev.pathwise.scan.DumpFormat;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Runs Pathwise from Java. The command line and the Maven plugin do no more than call this class.
 *
 * <pre>{@code
 * ScanResult result = Pathwise.scan(new ScanOptions().paths(List.of(Path.of("."))));
 * result.report().findings().forEach(finding -> System.out.println(finding.message()));
 * }</pre>
 *
 * <p>Nothing is printed, and scans may run at the same time. Every method throws {@link
 * InputException} for input or options that cannot be used at all.
 */
public final class Pathwise {
  private Pathwise() {}

  /** Finds the code, analyses it, filters the findings, and writes the reports and the baseline. */
  public static ScanResult scan(ScanOptions options) {
    Stopwatch watch = Stopwatch.createStarted();
    checkOutputs(options);
    Exclusions exclusions = new Exclusions(options.excludes());
    try (Checkers checkers = Checkers.load(options.plugins());
        ScratchFolder scratch = new ScratchFolder()) {
      List<Rule> known = checkers.analyzer().rules();
      List<Rule> rules = RuleSelection.select(known, options.enabled(), options.disabled());
      Inputs inputs = InputFinder.find(options, scratch);
      Triage triage =
          new Triage(options, exclusions, new Sources(inputs.root(), inputs.sourceSets()));
      Map<String, Duration> phases = new LinkedHashMap<>();
      phases.put("find inputs", watch.elapsed());

      AnalysisResult analysis =
          checkers.analyzer().analyze(request(options, inputs, rules, exclusions));
      phases.putAll(analysis.phases());

      watch.reset().start();
      Report report =
          write(
              triage.apply(analysis, inputs.problemsWith(analysis.problems()), known, rules),
              options);
      phases.put("filter and report", watch.elapsed());
      return new ScanResult(report, options.failOn(), phases, analysis.counters());
    }
  }

  /** The built-in rules and those of some plug-in jars, sorted by id. */
  public static List<Rule> rules(List<Path> plugins) {
    try (Checkers checkers = Checkers.load(plugins)) {
      return checkers.analyzer().rules();
    }
  }

  /** Shows each method called {@code name}, which may be qualified by its class. */
  public static String dump(ScanOptions options, String name, DumpFormat format) {
    try (Checkers checkers = Checkers.load(options.plugins());
        ScratchFolder scratch = new ScratchFolder()) {
      Analyzer analyzer = checkers.analyzer();
      List<Rule> rules =
          RuleSelection.select(analyzer.rules(), options.enabled(), options.disabled());
      Inputs inputs = InputFinder.find(options, scratch);
      return analyzer.dump(
          request(options, inputs, rules, new Exclusions(options.excludes())), name, format);
    }
  }

  /** The version of Pathwise; "unreleased" unless it runs from its jars. */
  public static String version() {
    return requireNonNullElse(Pathwise.class.getPackage().getImplementationVersion(), "unreleased");
  }

  /**
   * What to tell a user whose scan failed for lack of memory; nothing for any other failure.
   *
   * @param variable the environment variable that takes this JVM's options
   */
  public static Optional<String> outOfMemoryAdvice(Throwable failure, String variable) {
    if (!Iterables.any(Throwables.getCausalChain(failure), OutOfMemoryError.class::isInstance)) {
      return Optional.empty();
    }
    long megabytes = Runtime.getRuntime().maxMemory() >> 20;
    long gigabytes = Math.max(1, (2 * megabytes + 1023) / 1024);
    return Optional.of(
        "Pathwise ran out of memory with a heap of "
            + megabytes
            + " MB: raise it, as with "
            + variable
            + "=-Xmx"
            + gigabytes
            + "g");
  }

  private static AnalysisRequest request(
      ScanOptions options, Inputs inputs, List<Rule> rules, Exclusions exclusions) {
    return new AnalysisRequest(
        inputs.targets(),
        inputs.classPath(),
        List.copyOf(options.models()),
        Triage.ids(rules),
        exclusions::hasName,
        options.threads(),
        options.cache(),
        options.progress());
  }

  private static void checkOutputs(ScanOptions options) {
    Path baseline = options.baseline();
    if (options.updateBaseline()) {
      if (baseline == null) {
        throw new InputException(
            "name the baseline to update, as with --baseline pathwise-baseline.txt");
      }
      OutputFile.checkWritable(baseline);
    }
    Set<Path> taken = new HashSet<>();
    List<Path> ownFiles = baseline == null ? List.of() : List.of(baseline);
    for (Path input :
        Iterables.concat(options.paths(), options.models(), options.plugins(), ownFiles)) {
      taken.add(input.toAbsolutePath().normalize());
    }
    for (Path report : options.reports().values()) {
      OutputFile.checkWritable(report);
      if (!taken.add(report.toAbsolutePath().normalize())) {
        throw new InputException(
            "cannot write " + report + ": it is also an input or another report");
      }
    }
  }

  /** Returns the report with a warning for whatever a format had to cut. */
  private static Report write(Report report, ScanOptions options) {
    List<Problem> problems = new ArrayList<>(report.problems());
    options.reports().forEach((format, file) -> problems.addAll(format.write(report, file)));
    return new Report(
        report.version(),
        report.rules(),
        report.findings(),
        problems,
        report.classes(),
        report.hidden(),
        report.sources());
  }
}
