package dev.pathwise.maven;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;

/** Tells whether Maven will publish a module before it builds the next. */
final class Deployment {
  private static final String DEPLOY_PLUGIN = "org.apache.maven.plugins:maven-deploy-plugin";

  private Deployment() {}

  static boolean followsAtOnce(MavenSession session, MavenProject module) {
    List<String> tasks = session.getGoals();
    if (tasks.isEmpty()) {
      String standard = requireNonNullElse(session.getTopLevelProject().getDefaultGoal(), "");
      tasks = Splitter.on(' ').trimResults().splitToList(standard);
    }
    return tasks.stream().anyMatch(Deployment::deploys) && !waitsForTheEnd(session, module);
  }

  /** The phase, or a goal such as {@code deploy:deploy}. */
  private static boolean deploys(String task) {
    return Splitter.onPattern("[:@]").splitToList(task).contains("deploy");
  }

  private static boolean waitsForTheEnd(MavenSession session, MavenProject module) {
    Plugin plugin = module.getPlugin(DEPLOY_PLUGIN);
    // Before version 3, the setting is ignored or does not hold with -T.
    if (plugin == null
        || plugin.getVersion() == null
        || plugin.getVersion().matches("[12]\\..*|.*-M1")) {
      return false;
    }
    String setting = PluginSettings.value(plugin, "default-deploy", "deployAtEnd");
    if (setting == null) {
      setting =
          session
              .getUserProperties()
              .getProperty("deployAtEnd", module.getProperties().getProperty("deployAtEnd"));
    }
    return Boolean.parseBoolean(setting);
  }
}
