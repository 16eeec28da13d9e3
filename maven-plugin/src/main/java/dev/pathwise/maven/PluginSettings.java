package dev.pathwise.maven;

import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Reads the configuration of other plugins. */
final class PluginSettings {
  private PluginSettings() {}

  /** A parameter of one execution, or else of the whole plugin; null if neither sets it. */
  static @Nullable String value(@Nullable Plugin plugin, String executionId, String parameter) {
    if (plugin == null) {
      return null;
    }
    // Maven has merged the plugin's configuration into that of each execution.
    Object configuration = plugin.getConfiguration();
    for (PluginExecution execution : plugin.getExecutions()) {
      if (execution.getId().equals(executionId) && execution.getConfiguration() != null) {
        configuration = execution.getConfiguration();
      }
    }
    return configuration instanceof Xpp3Dom settings && settings.getChild(parameter) != null
        ? settings.getChild(parameter).getValue()
        : null;
  }
}
