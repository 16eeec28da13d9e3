package dev.pathwise.report.filter;

import dev.pathwise.finding.Finding;
import dev.pathwise.report.Identity;
import dev.pathwise.report.source.Location;
import dev.pathwise.report.source.SourceFile;
import dev.pathwise.report.source.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * A finding as a baseline remembers it.
 *
 * @param where the source file; without one, the class folder or archive
 * @param neighbours three hex digits each for the code before and after the line, which only choose
 *     between findings of one identity; empty without source
 */
record Entry(String where, Identity identity, String neighbours) {
  private static final int DIGITS = 3;
  private static final Pattern VERSION_SUFFIX = Pattern.compile("-\\d.*");

  static Entry of(Finding finding, Sources sources) {
    Location location = sources.locate(finding.place());
    Identity identity = Identity.of(finding, location);
    SourceFile source = location.source();
    if (source == null || identity.code().isEmpty()) {
      Path origin = sources.originOf(finding.place());
      return new Entry(origin == null ? "" : nameOf(origin, sources), identity, "");
    }
    String neighbours =
        neighbour(finding, location, source, -1) + neighbour(finding, location, source, 1);
    return new Entry(location.path(), identity, neighbours);
  }

  /** A name for an origin that is the same on every machine and in its next version. */
  static String nameOf(Path origin, Sources sources) {
    if (Files.isDirectory(origin) && origin.startsWith(sources.repositoryRoot())) {
      return sources.relative(origin);
    }
    String name = FilenameUtils.getBaseName(String.valueOf(origin.getFileName()));
    return VERSION_SUFFIX.matcher(name).replaceFirst("");
  }

  private static String neighbour(Finding finding, Location at, SourceFile source, int direction) {
    int line = at.line() + direction;
    while (line >= 1 && line <= source.lines().size() && source.code(line).isEmpty()) {
      line += direction;
    }
    String code = Identity.of(finding, new Location(at.path(), line, source)).code();
    return code.isEmpty() ? "0".repeat(DIGITS) : code.substring(0, DIGITS);
  }

  boolean hasSource() {
    return !identity.code().isEmpty();
  }

  /** How many of the two neighbouring lines are the same in both. */
  int sharedNeighbours(Entry other) {
    return (neighbours.regionMatches(0, other.neighbours, 0, DIGITS) ? 1 : 0)
        + (neighbours.regionMatches(DIGITS, other.neighbours, DIGITS, DIGITS) ? 1 : 0);
  }
}
