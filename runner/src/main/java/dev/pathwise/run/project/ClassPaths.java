package dev.pathwise.run.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.pathwise.finding.InputException;
import dev.pathwise.report.source.SavedText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads class paths as users type them and as builds leave them behind. */
public final class ClassPaths {
  private ClassPaths() {}

  /** Splits at path separators and line ends. As for {@code java}, {@code lib/*} means its jars. */
  public static List<Path> parse(String text) {
    List<Path> entries = new ArrayList<>();
    for (String entry :
        Splitter.on(CharMatcher.anyOf(File.pathSeparator + "\r\n"))
            .trimResults()
            .omitEmptyStrings()
            .split(text)) {
      try {
        if (entry.equals("*") || entry.endsWith("/*") || entry.endsWith(File.separator + "*")) {
          entries.addAll(jarsIn(Folders.existing(Path.of(entry.substring(0, entry.length() - 1)))));
        } else {
          entries.add(Path.of(entry));
        }
      } catch (InvalidPathException e) {
        throw new InputException("the class path entry " + entry + " is not a path", e);
      }
    }
    return entries;
  }

  /** The dependencies that a build listed in, or copied into, its output folder. */
  static List<Path> leftIn(Path buildFolder) {
    List<Path> entries = new ArrayList<>();
    Path list = buildFolder.resolve("classpath.txt");
    if (Files.isRegularFile(list)) {
      try {
        entries.addAll(parse(SavedText.decode(Files.readAllBytes(list), UTF_8)));
      } catch (IOException e) {
        throw new InputException("cannot read " + list, e);
      }
    }
    entries.addAll(jarsIn(buildFolder.resolve("dependency")));
    entries.addAll(jarsIn(buildFolder.resolve("lib")));
    return entries;
  }

  private static List<Path> jarsIn(Path folder) {
    return Folders.entries(folder, "*.{jar,JAR}");
  }
}
