package dev.pathwise.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One Java file.
 *
 * @param name what messages call it; it need not match the class or the package
 */
public record Source(String name, String text) {

  /** The file, or the Java files under the folder, with this name among the test resources. */
  public static List<Source> resources(String name) {
    return files(resource(name));
  }

  /** The file, or the Java files under the folder, in the order of their names. */
  public static List<Source> files(Path path) {
    Path root = Files.isDirectory(path) ? path : path.resolveSibling("");
    try (Stream<Path> walk = Files.walk(path)) {
      List<Source> sources = new ArrayList<>();
      for (Path file : walk.filter(file -> file.toString().endsWith(".java")).sorted().toList()) {
        String name = root.relativize(file).toString().replace('\\', '/');
        sources.add(new Source(name, read(file)));
      }
      if (sources.isEmpty()) {
        throw new IllegalArgumentException("no Java files in " + path);
      }
      return List.copyOf(sources);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Where the test resource with this name is, such as a model file. */
  public static Path resource(String name) {
    URL url = Thread.currentThread().getContextClassLoader().getResource(name);
    if (url == null) {
      throw new IllegalArgumentException("no test resource is called " + name);
    }
    return pathOf(url);
  }

  static Path pathOf(URL url) {
    if (!url.getProtocol().equals("file")) {
      throw new IllegalArgumentException(url + " is not a plain file or folder");
    }
    try {
      return Path.of(url.toURI());
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private static String read(Path file) {
    try {
      String text = Files.readString(file);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (IOException e) {
      throw new UncheckedIOException(file + " cannot be read as UTF-8", e);
    }
  }
}
