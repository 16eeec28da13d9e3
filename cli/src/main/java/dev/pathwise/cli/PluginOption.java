package dev.pathwise.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that every command has, since each of them lists or runs checkers. */
final class PluginOption {
  @Option(
      names = "--plugin",
      paramLabel = "JAR",
      order = 40,
      description = "Load more checkers from this jar.")
  List<Path> jars = new ArrayList<>();
}
