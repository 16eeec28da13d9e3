package dev.pathwise.maven;

import dev.pathwise.finding.InputException;
import dev.pathwise.run.project.CodeUnit;
import dev.pathwise.run.project.FolderContents;
import dev.pathwise.run.project.Folders;
import dev.pathwise.run.project.MavenLayout;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.artifact.ArtifactUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.logging.Log;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.DependencyResolutionResult;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.Dependency;

/** Takes each module's classes, source roots, encoding and dependencies from Maven. */
final class ModuleCode {
  private final MavenSession session;
  private final ProjectDependenciesResolver resolver;
  private final Log log;
  private final Map<String, MavenProject> reactor = new HashMap<>();

  ModuleCode(MavenSession session, ProjectDependenciesResolver resolver, Log log) {
    this.session = session;
    this.resolver = resolver;
    this.log = log;
    for (MavenProject module : session.getProjects()) {
      reactor.put(
          ArtifactUtils.key(module.getGroupId(), module.getArtifactId(), module.getVersion()),
          module);
    }
  }

  /**
   * The module's main code or its tests; nothing if it has neither classes nor sources for them.
   */
  Optional<CodeUnit> unit(MavenProject module, boolean tests) {
    Path folder = Folders.existing(module.getBasedir().toPath());
    List<Path> classes = List.of(classFolder(module, tests));
    Set<Path> roots = new LinkedHashSet<>();
    for (String root :
        tests ? module.getTestCompileSourceRoots() : module.getCompileSourceRoots()) {
      roots.add(Path.of(root));
    }
    if (FolderContents.of(classes).hasClasses()) {
      roots.addAll(
          MavenLayout.conventionalRoots(folder, Path.of(module.getBuild().getDirectory()), tests));
    } else if (module.getPackaging().equals("pom")
        || !FolderContents.of(List.copyOf(roots)).hasSources()) {
      return Optional.empty();
    }
    return Optional.of(
        new CodeUnit(
            folder,
            tests,
            classes,
            List.copyOf(roots),
            classPath(module, tests),
            encoding(module, tests)));
  }

  private static Path classFolder(MavenProject module, boolean tests) {
    return Path.of(
        tests
            ? module.getBuild().getTestOutputDirectory()
            : module.getBuild().getOutputDirectory());
  }

  private Charset encoding(MavenProject module, boolean tests) {
    Plugin compiler = module.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
    String name =
        PluginSettings.value(
            compiler, tests ? "default-testCompile" : "default-compile", "encoding");
    if (name == null || name.contains("${")) {
      String property = "project.build.sourceEncoding";
      name =
          session
              .getUserProperties()
              .getProperty(property, module.getProperties().getProperty(property, "UTF-8"));
    }
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new InputException(
          "the encoding `" + name + "` of " + module.getArtifactId() + " is unknown", e);
    }
  }

  /**
   * Maven's own resolution for a goal fails on a sibling module that is neither installed nor
   * compiled in this run. So siblings are left out of it here, and give their class folders.
   */
  private List<Path> classPath(MavenProject module, boolean tests) {
    Set<Path> entries = new LinkedHashSet<>();
    DefaultDependencyResolutionRequest request =
        new DefaultDependencyResolutionRequest(module, session.getRepositorySession());
    request.setResolutionFilter(
        (node, parents) -> {
          Dependency dependency = node.getDependency();
          if (dependency == null || (!tests && dependency.getScope().equals("test"))) {
            return false;
          }
          Artifact artifact = dependency.getArtifact();
          MavenProject sibling =
              reactor.get(
                  ArtifactUtils.key(
                      artifact.getGroupId(), artifact.getArtifactId(), artifact.getBaseVersion()));
          if (sibling != null) {
            entries.add(classFolder(sibling, artifact.getClassifier().equals("tests")));
          }
          return sibling == null && artifact.getExtension().equals("jar");
        });
    for (Dependency dependency : resolve(request).getResolvedDependencies()) {
      entries.add(dependency.getArtifact().getFile().toPath());
    }
    return List.copyOf(entries);
  }

  private DependencyResolutionResult resolve(DefaultDependencyResolutionRequest request) {
    try {
      return resolver.resolve(request);
    } catch (DependencyResolutionException e) {
      log.warn("Pathwise goes on without some dependencies. " + e.getMessage());
      return e.getResult();
    }
  }
}
