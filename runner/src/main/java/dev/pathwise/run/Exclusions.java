package dev.pathwise.run;

import com.google.common.collect.Iterables;
import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Place;
import dev.pathwise.report.source.Sources;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.PatternSyntaxException;

/** The classes that the user leaves out, by globs over class names and source paths. */
final class Exclusions {
  private final List<PathMatcher> matchers = new ArrayList<>();

  Exclusions(List<String> globs) {
    for (String typed : globs) {
      String glob = typed.strip().replace('\\', '/').replaceAll("^\\.?/|/$", "");
      try {
        matchers.add(FileSystems.getDefault().getPathMatcher("glob:" + glob));
        matchers.add(FileSystems.getDefault().getPathMatcher("glob:" + glob + "/**"));
      } catch (PatternSyntaxException e) {
        throw new InputException("`" + typed + "` is not a glob: " + e.getDescription(), e);
      }
    }
  }

  /** By binary name or package path, the class's own or its outer class's. Safe on any thread. */
  boolean hasName(String className) {
    if (matchers.isEmpty()) {
      return false;
    }
    int nested = className.indexOf('$', className.lastIndexOf('.') + 2);
    String outer = nested < 0 ? className : className.substring(0, nested);
    String outerPath = outer.replace('.', '/');
    return matches(className)
        || matches(outer)
        || matches(outerPath)
        || matches(outerPath + ".java")
        || matches(className.replace('.', '/') + ".class");
  }

  /** By name, or by the path that a report would show. */
  boolean has(Place place, Sources sources) {
    return !matchers.isEmpty()
        && (hasName(place.className()) || matches(sources.locate(place).path()));
  }

  /** The same for a class that may come from any of the scanned folders and archives. */
  boolean has(String className, Sources sources) {
    return !className.isEmpty()
        && Iterables.any(
            sources.origins(),
            origin -> has(new Place(origin.toString(), className, "", "", 0), sources));
  }

  private boolean matches(String text) {
    try {
      // With the slash, a glob that starts with "**/" also matches in the top folder.
      Path relative = Path.of(text);
      Path rooted = Path.of("/" + text);
      return Iterables.any(matchers, glob -> glob.matches(relative) || glob.matches(rooted));
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
