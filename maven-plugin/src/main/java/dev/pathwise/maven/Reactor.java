package dev.pathwise.maven;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.project.MavenProject;

/**
 * Where the modules of a build meet, so that one scan covers them all.
 *
 * <p>Maven runs a goal once for each module, on any thread. Each run signs in, and the last one
 * starts the scan. Modules may load the plugin in different class loaders, so what they leave for
 * each other, in their projects' contexts, has only JDK types.
 */
final class Reactor {
  private final MavenSession session;
  private final String key;
  private final List<MavenProject> expected;

  /** What each module may set for itself. */
  record Settings(boolean skip, boolean includeTests, List<String> excludes) {}

  Reactor(MavenSession session, MojoExecution execution) {
    this.session = session;
    this.key =
        String.join(
            ":",
            "pathwise",
            execution.getGoal(),
            execution.getExecutionId(),
            String.valueOf(execution.getLifecyclePhase()),
            "");
    this.expected =
        session.getProjects().stream().filter(module -> runs(module, execution)).toList();
  }

  private static boolean runs(MavenProject module, MojoExecution execution) {
    if (execution.getSource() == MojoExecution.Source.CLI) {
      return true;
    }
    Plugin plugin = module.getPlugin(execution.getPlugin().getKey());
    for (PluginExecution bound :
        plugin == null ? List.<PluginExecution>of() : plugin.getExecutions()) {
      String phase =
          bound.getPhase() != null ? bound.getPhase() : execution.getMojoDescriptor().getPhase();
      if (bound.getId().equals(execution.getExecutionId())
          && bound.getGoals().contains(execution.getGoal())
          && execution.getLifecyclePhase().equals(phase)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Signs a module in, and scans if it is the last or cannot wait.
   *
   * @param scan scans the modules that have signed in. The one from the first module of the build
   *     is used, so that the configuration does not depend on which module ends last.
   */
  void arrive(MavenProject module, Settings settings, boolean cannotWait, Callable<?> scan)
      throws MojoExecutionException, MojoFailureException {
    synchronized (session.getRequest()) {
      // A command such as `mvn verify install` passes each phase twice.
      if (hasArrived(module)) {
        return;
      }
      module.setContextValue(key + "tests", settings.includeTests());
      module.setContextValue(key + "excludes", settings.excludes().toArray(String[]::new));
      module.setContextValue(key + "scan", settings.skip() ? null : scan);
      List<MavenProject> scanned = modulesToScan();
      if ((cannotWait || !isWaiting()) && !scanned.isEmpty()) {
        call((Callable<?>) scanned.get(0).getContextValue(key + "scan"));
      }
    }
  }

  private static void call(Callable<?> scan) throws MojoExecutionException, MojoFailureException {
    try {
      scan.call();
    } catch (MojoExecutionException | MojoFailureException | RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new MojoExecutionException("Pathwise failed with " + e, e);
    }
  }

  /** Whether a module that runs this goal has yet to sign in. */
  boolean isWaiting() {
    synchronized (session.getRequest()) {
      return !expected.stream().allMatch(this::hasArrived);
    }
  }

  /** The modules that have signed in and are not skipped, in build order. */
  List<MavenProject> modulesToScan() {
    return expected.stream()
        .filter(module -> module.getContextValue(key + "scan") != null)
        .toList();
  }

  boolean includesTests(MavenProject module) {
    return Boolean.TRUE.equals(module.getContextValue(key + "tests"));
  }

  /** The globs of all the modules that have signed in. */
  Set<String> excludes() {
    Set<String> globs = new LinkedHashSet<>();
    for (MavenProject module : modulesToScan()) {
      Collections.addAll(globs, (String[]) module.getContextValue(key + "excludes"));
    }
    return globs;
  }

  /** The same project whether Maven runs at the top, with {@code -pl} or in a module's folder. */
  MavenProject top() {
    MavenProject top =
        session.getAllProjects().stream()
            .filter(MavenProject::isExecutionRoot)
            .findFirst()
            .orElse(session.getTopLevelProject());
    while (isInsideParent(top)) {
      top = top.getParent();
    }
    return top;
  }

  private static boolean isInsideParent(MavenProject module) {
    MavenProject parent = module.getParent();
    return parent != null
        && parent.getBasedir() != null
        && module
            .getBasedir()
            .toPath()
            .normalize()
            .startsWith(parent.getBasedir().toPath().normalize());
  }

  private boolean hasArrived(MavenProject module) {
    return module.getContextValue(key + "tests") != null;
  }
}
