package dev.pathwise.maven;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Problem;
import dev.pathwise.report.Printable;
import dev.pathwise.report.format.TextReport;
import dev.pathwise.run.FailOn;
import dev.pathwise.run.Pathwise;
import dev.pathwise.run.ScanOptions;
import dev.pathwise.run.ScanResult;
import dev.pathwise.run.project.BuildTool;
import dev.pathwise.run.project.CodeUnit;
import dev.pathwise.run.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.jspecify.annotations.Nullable;

/**
 * What the goals share: their parameters, and the one scan of all modules. Relative paths start
 * from the folder of the top project.
 */
@SuppressWarnings("NullAway.Init") // Maven fills the fields.
abstract class ScanMojo extends AbstractMojo {

  @Parameter(defaultValue = "${session}", readonly = true, required = true)
  MavenSession session;

  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  MavenProject module;

  @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
  private MojoExecution execution;

  @Inject private ProjectDependenciesResolver resolver;

  /** Leaves this module out. The others still follow calls into it. */
  @Parameter(property = "pathwise.skip", defaultValue = "false")
  private boolean skip;

  /** Scans this module's tests too. */
  @Parameter(property = "pathwise.includeTests", defaultValue = "false")
  private boolean includeTests;

  /** Globs for the names or source paths of classes to leave out. */
  @Parameter(property = "pathwise.exclude")
  private List<String> exclude = new ArrayList<>();

  /** Rules to run as well as the default ones, or "all". */
  @Parameter(property = "pathwise.enable")
  private List<String> enable = new ArrayList<>();

  /** Rules to leave out, or "all" for every rule that is not enabled by name. */
  @Parameter(property = "pathwise.disable")
  private List<String> disable = new ArrayList<>();

  /** The least certain finding to report: high, medium (the default) or low. */
  @Parameter(property = "pathwise.minConfidence")
  private @Nullable String minConfidence;

  /** The least certain finding that fails the build: high, medium, low or never. */
  @Parameter(property = "pathwise.failOn", defaultValue = "medium")
  private String failOn;

  /** The file of accepted findings. The default is pathwise-baseline.txt, if it exists. */
  @Parameter(property = "pathwise.baseline")
  @Nullable String baseline;

  /** Files of more library models. */
  @Parameter(property = "pathwise.models")
  private List<String> models = new ArrayList<>();

  /** Jars and class folders to add to the dependencies that Maven knows. */
  @Parameter(property = "pathwise.classpath")
  private List<String> classpath = new ArrayList<>();

  /** Source roots to add to those that Maven knows. */
  @Parameter(property = "pathwise.sources")
  private List<String> sources = new ArrayList<>();

  /** How many threads analyse. The default is one for each core. */
  @Parameter(property = "pathwise.threads")
  private @Nullable Integer threads;

  /** The folder of the incremental cache. The default is target/pathwise/cache. */
  @Parameter(property = "pathwise.cache")
  private @Nullable String cache;

  /** Whether to use the incremental cache. */
  @Parameter(property = "pathwise.useCache", defaultValue = "true")
  private boolean useCache;

  /** Logs the time of each phase and the budgets that were hit. */
  @Parameter(property = "pathwise.stats", defaultValue = "false")
  private boolean stats;

  private Reactor reactor;

  /** Whether this module must be scanned before the build goes on to the next. */
  abstract boolean cannotWait();

  /** Adds the options that are the goal's own. */
  abstract void configure(ScanOptions options);

  /** Logs the result, and throws if it fails the build. */
  abstract void conclude(ScanResult result, boolean allModules) throws MojoFailureException;

  @Override
  public final void execute() throws MojoExecutionException, MojoFailureException {
    reactor = new Reactor(session, execution);
    if (skip) {
      getLog().info("Pathwise skips this module.");
    }
    boolean cannotWait = !skip && !module.getPackaging().equals("pom") && cannotWait();
    reactor.arrive(
        module,
        new Reactor.Settings(skip, includeTests, exclude),
        cannotWait,
        () -> {
          scan();
          return null;
        });
    if (!skip && !cannotWait && reactor.isWaiting()) {
      getLog().info("Pathwise scans this module with the others, after the last one is built.");
    }
  }

  private void scan() throws MojoExecutionException, MojoFailureException {
    try {
      List<CodeUnit> units = units();
      if (units.isEmpty()) {
        getLog().info("Pathwise has no code to scan.");
      } else {
        conclude(Pathwise.scan(options(units)), !reactor.isWaiting());
      }
    } catch (InputException e) {
      throw new MojoFailureException(Printable.of(String.valueOf(e.getMessage())));
    } catch (RuntimeException | OutOfMemoryError e) {
      throw new MojoExecutionException(
          Pathwise.outOfMemoryAdvice(e, "MAVEN_OPTS").orElse("Pathwise failed with " + e), e);
    }
  }

  private List<CodeUnit> units() {
    ModuleCode code = new ModuleCode(session, resolver, getLog());
    List<CodeUnit> units = new ArrayList<>();
    for (MavenProject each : reactor.modulesToScan()) {
      code.unit(each, false).ifPresent(units::add);
      if (reactor.includesTests(each)) {
        code.unit(each, true).ifPresent(units::add);
      }
    }
    return units;
  }

  private ScanOptions options(List<CodeUnit> units) {
    ScanOptions options =
        new ScanOptions()
            .project(new Project(BuildTool.MAVEN, fromTop(""), units))
            .classPath(Lists.transform(classpath, this::fromTop))
            .sourceRoots(Lists.transform(sources, this::fromTop))
            .models(Lists.transform(models, this::fromTop))
            .enable(enable)
            .disable(disable)
            .exclude(reactor.excludes())
            .failOn(level(FailOn.class, "failOn", failOn))
            .cache(useCache ? output(cache, "cache") : null);
    if (minConfidence != null) {
      options.minConfidence(level(Confidence.class, "minConfidence", minConfidence));
    }
    if (threads != null) {
      options.threads(threads);
    }
    configure(options);
    return options;
  }

  private static <E extends Enum<E>> E level(Class<E> type, String parameter, String value) {
    try {
      return Enum.valueOf(type, value.strip().toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      String levels = Arrays.toString(type.getEnumConstants()).toLowerCase(Locale.ROOT);
      throw new InputException(
          "pathwise." + parameter + " must be one of " + levels + ", not `" + value + "`", e);
    }
  }

  final Path baselineFile() {
    return fromTop(requireNonNullElse(baseline, "pathwise-baseline.txt"));
  }

  final Path fromTop(String path) {
    return reactor.top().getBasedir().toPath().resolve(path.strip());
  }

  /** The path that the user chose, or else a name in the top project's target/pathwise. */
  final Path output(@Nullable String chosen, String name) {
    return chosen != null
        ? fromTop(chosen)
        : Path.of(reactor.top().getBuild().getDirectory(), "pathwise", name);
  }

  /**
   * Logs the problems, the statistics and the closing line, and throws if code was not analysed.
   */
  final void logOutcome(ScanResult result) throws MojoFailureException {
    TextReport text = new TextReport(result.report(), TextReport.Style.MAVEN);
    for (Problem problem : result.problemsToShow(stats)) {
      switch (problem.level()) {
        case ERROR -> getLog().error(text.problem(problem));
        case WARNING -> getLog().warn(text.problem(problem));
        case NOTE -> getLog().info(text.problem(problem));
      }
    }
    if (stats) {
      result.statistics().forEach(getLog()::info);
    }
    getLog().info(text.summary());
    if (result.status() == ScanResult.Status.INCOMPLETE) {
      throw new MojoFailureException(
          "Pathwise could not analyse all the code; see the errors above. To go on without a class, name it in pathwise.exclude.");
    }
  }
}
