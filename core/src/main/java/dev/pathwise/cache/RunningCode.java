package dev.pathwise.cache;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Identifies the code that makes the results: Pathwise, the checkers, their libraries and the JDK.
 */
final class RunningCode {
  private record Identity(List<String> checkers, long files, String jdk, long jdkSize) {}

  private RunningCode() {}

  /** Throws {@link IOException} if some of the code does not come from a readable file. */
  static long hash(List<Class<?>> checkers) throws IOException {
    Set<Path> roots = new LinkedHashSet<>();
    List<String> names = new ArrayList<>();
    addCodeOf(RunningCode.class, roots);
    for (Class<?> checker : checkers) {
      names.add(checker.getName());
      addCodeOf(checker, roots);
    }
    // The launcher's jar is the only entry here, and its manifest names each library's version.
    for (String entry :
        Splitter.on(File.pathSeparatorChar).split(System.getProperty("java.class.path", ""))) {
      if (new File(entry).isFile()) {
        roots.add(Path.of(entry));
      }
    }
    return new Codec()
        .hash(
            new Identity(
                names,
                new FileDigest(List.copyOf(roots)).hash(),
                System.getProperty("java.vendor") + System.getProperty("java.runtime.version"),
                new File(System.getProperty("java.home"), "lib/modules").length()));
  }

  private static void addCodeOf(Class<?> type, Set<Path> roots) throws IOException {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      throw new IOException(type.getName() + " does not come from a file");
    }
    roots.add(pathOf(source.getLocation()));
    if (type.getClassLoader() instanceof URLClassLoader loader) {
      for (URL address : loader.getURLs()) {
        roots.add(pathOf(address));
      }
    }
  }

  private static Path pathOf(URL address) throws IOException {
    try {
      return new File(address.toURI()).toPath();
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw new IOException("the code at " + address + " is not in a file", e);
    }
  }
}
