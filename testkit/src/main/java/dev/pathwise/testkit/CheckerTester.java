package dev.pathwise.testkit;

import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.pathwise.checker.Checker;
import dev.pathwise.finding.Rule;
import dev.pathwise.scan.AnalysisRequest;
import dev.pathwise.scan.Analyzer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Compiles sources, analyses them, and compares the findings with the sources' markers.
 *
 * <ul>
 *   <li>{@code // expect: RULE}: a finding of medium or high confidence on this line.
 *   <li>{@code // expect-one: RULE}: such a finding on one of the file's lines so marked.
 *   <li>{@code // expect-low: RULE}: a finding of low confidence on this line.
 *   <li>{@code // expect: TRUE}, or another answer of a {@link Probe}.
 * </ul>
 *
 * <p>An unmarked finding of medium or high confidence fails the test, and so does an error in the
 * analysis.
 */
public final class CheckerTester {
  private final Analyzer analyzer;
  private final Set<String> rules = new HashSet<>();
  private final List<Path> classPath = new ArrayList<>();
  private final List<Source> library = new ArrayList<>();
  private final List<Path> models = new ArrayList<>();
  private int threads = 1;

  private CheckerTester(List<Checker> checkers, Predicate<Rule> runs) {
    analyzer = Analyzer.with(Lists.asList(new ProbeChecker(), checkers.toArray(Checker[]::new)));
    analyzer.rules().stream().filter(runs).forEach(rule -> rules.add(rule.id()));
    rules.add(ProbeChecker.RULE.id());
    classPath.add(locationOf(Probe.class));
  }

  /** A tester that runs every rule of these checkers. With none, it only answers probes. */
  public static CheckerTester of(Checker... checkers) {
    return new CheckerTester(List.of(checkers), rule -> true);
  }

  /** A tester that runs the default rules of the checkers offered as services, as a scan does. */
  public static CheckerTester ofServices() {
    List<Checker> checkers = Lists.newArrayList(ServiceLoader.load(Checker.class));
    checkers.sort(Comparator.comparing(checker -> checker.getClass().getName()));
    return new CheckerTester(checkers, Rule::enabledByDefault);
  }

  /** Also runs a rule that is off by default. */
  public CheckerTester enable(String rule) {
    if (analyzer.rules().stream().noneMatch(known -> known.id().equals(rule))) {
      throw new IllegalArgumentException("no checker has the rule " + rule);
    }
    rules.add(rule);
    return this;
  }

  /** Adds a file of library models; {@link Source#resource} finds one. */
  public CheckerTester withModels(Path file) {
    models.add(file);
    return this;
  }

  /** Adds the jar or folder that holds {@code type} as a dependency of the sources. */
  public CheckerTester withLibrary(Class<?> type) {
    classPath.add(locationOf(type));
    return this;
  }

  /** Adds sources that are compiled as a dependency: summarised, and never reported on. */
  public CheckerTester withLibrary(List<Source> sources) {
    library.addAll(sources);
    return this;
  }

  /** Analyses on this many threads rather than one. */
  public CheckerTester withThreads(int count) {
    threads = count;
    return this;
  }

  /** Analyses the texts, each a whole Java file, and fails unless their markers hold. */
  public void check(String... texts) {
    analyze(texts).verify();
  }

  /** Analyses the texts, each a whole Java file. */
  public Outcome analyze(String... texts) {
    return analyze(
        IntStream.range(0, texts.length)
            .mapToObj(i -> new Source("Source" + (i + 1) + ".java", texts[i]))
            .toList());
  }

  /** Compiles the sources together and analyses them once. */
  public Outcome analyze(List<Source> sources) {
    if (sources.isEmpty()) {
      throw new IllegalArgumentException("there are no sources to analyse");
    }
    try {
      Path folder = Files.createTempDirectory("pathwise-testkit");
      try {
        return analyzeIn(folder, sources);
      } finally {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Outcome analyzeIn(Path folder, List<Source> sources) throws IOException {
    List<Path> dependencies = new ArrayList<>(classPath);
    if (!library.isEmpty()) {
      Path compiled = folder.resolve("library");
      Compilation.compile(library, classPath, compiled);
      dependencies.add(compiled);
    }
    Path classes = folder.resolve("classes");
    Map<String, Source> origins = Compilation.compile(sources, dependencies, classes);
    AnalysisRequest request =
        new AnalysisRequest(
            List.of(classes),
            dependencies,
            models,
            rules,
            className -> false,
            threads,
            null,
            (done, total) -> {});
    return new Outcome(sources, origins, analyzer.analyze(request));
  }

  private static Path locationOf(Class<?> type) {
    return Source.pathOf(type.getProtectionDomain().getCodeSource().getLocation());
  }
}
