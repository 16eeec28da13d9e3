package dev.pathwise.cli;

import dev.pathwise.run.ScanOptions;
import dev.pathwise.run.project.ClassPaths;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say what code to read, for both {@code scan} and {@code dump}. */
final class InputOptions {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description =
          "A Maven or Gradle project, a class folder, a jar, a war, class files or Java sources.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = {"-cp", "--classpath"},
      paramLabel = "CP",
      order = 10,
      description = "Dependencies, as for java. They are read but never reported on.")
  List<String> classPaths = new ArrayList<>();

  @Option(
      names = "--sources",
      paramLabel = "DIR",
      order = 11,
      description = "A source root, where Pathwise does not find it.")
  List<Path> sourceRoots = new ArrayList<>();

  @Option(names = "--include-tests", order = 12, description = "Scan a project's tests too.")
  boolean includeTests;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      order = 13,
      description = "The encoding of the sources. Default: the POM's, or UTF-8.")
  @Nullable Charset encoding;

  @Mixin PluginOption plugins = new PluginOption();

  @Option(
      names = "--models",
      paramLabel = "FILE",
      order = 41,
      description = "Load more library models.")
  List<Path> models = new ArrayList<>();

  ScanOptions toOptions() {
    ScanOptions options = new ScanOptions();
    for (String classPath : classPaths) {
      options.classPath(ClassPaths.parse(classPath));
    }
    return options
        .paths(paths)
        .sourceRoots(sourceRoots)
        .includeTests(includeTests)
        .encoding(encoding)
        .plugins(plugins.jars)
        .models(models);
  }
}
