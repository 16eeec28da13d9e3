package dev.pathwise.run;

import dev.pathwise.finding.InputException;
import dev.pathwise.run.project.Folders;
import dev.pathwise.scan.Analyzer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The checkers on Pathwise's own class path and in the user's plug-ins, for one run. */
final class Checkers implements AutoCloseable {
  private final @Nullable URLClassLoader pluginLoader;
  private final Analyzer analyzer;

  private Checkers(@Nullable URLClassLoader pluginLoader, Analyzer analyzer) {
    this.pluginLoader = pluginLoader;
    this.analyzer = analyzer;
  }

  static Checkers load(List<Path> plugins) {
    ClassLoader own = Checkers.class.getClassLoader();
    Analyzer standard = analyzerFrom(own);
    if (plugins.isEmpty()) {
      return new Checkers(null, standard);
    }
    URL[] addresses = plugins.stream().map(Checkers::addressOf).toArray(URL[]::new);
    URLClassLoader loader = new URLClassLoader(addresses, own);
    try {
      Analyzer extended = analyzerFrom(loader);
      if (extended.rules().size() == standard.rules().size()) {
        throw new InputException(
            "no checker with a rule of its own is listed in META-INF/services of "
                + plugins.stream().map(Path::toString).collect(Collectors.joining(", ")));
      }
      return new Checkers(loader, extended);
    } catch (RuntimeException e) {
      new Checkers(loader, standard).close();
      throw e;
    }
  }

  Analyzer analyzer() {
    return analyzer;
  }

  @Override
  public void close() {
    try {
      if (pluginLoader != null) {
        pluginLoader.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Analyzer analyzerFrom(ClassLoader loader) {
    try {
      return Analyzer.withCheckersFrom(loader);
    } catch (ServiceConfigurationError | LinkageError e) {
      String cause = e.getCause() == null ? "" : " (" + e.getCause() + ")";
      throw new InputException("cannot load a checker: " + e.getMessage() + cause, e);
    }
  }

  private static URL addressOf(Path plugin) {
    Path real = Folders.existing(plugin);
    try {
      if (!Files.isDirectory(real)) {
        // A class loader would pass over a damaged jar in silence.
        new ZipFile(real.toFile()).close();
      }
      return real.toUri().toURL();
    } catch (IOException e) {
      throw new InputException("the plug-in " + plugin + " is not a readable jar", e);
    }
  }
}
