package dev.pathwise.run.project;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.io.MoreFiles;
import dev.pathwise.finding.InputException;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The sources, classes, archives and projects under some folders, found in one walk. */
public final class FolderContents {
  private static final ImmutableSet<String> OTHER_LANGUAGES =
      ImmutableSet.of("kt", "scala", "groovy");
  private static final ImmutableSet<String> ARCHIVES = ImmutableSet.of("jar", "war", "ear", "jmod");

  private final List<Path> javaSources = new ArrayList<>();
  private final List<Path> otherSources = new ArrayList<>();
  private final List<Path> archives = new ArrayList<>();
  private final List<Path> projects = new ArrayList<>();
  private final Set<String> classNames = new HashSet<>();
  private long newestClass = Long.MIN_VALUE;
  private final Map<Path, Long> sourceTimes = new TreeMap<>();

  private FolderContents() {}

  /** Everything under those of the folders that exist. */
  public static FolderContents of(List<Path> folders) {
    FolderContents contents = new FolderContents();
    folders.forEach(folder -> contents.walk(folder, false));
    return contents;
  }

  /** What is under a folder but outside the projects below it, which are listed instead. */
  public static FolderContents besideProjects(Path folder) {
    FolderContents contents = new FolderContents();
    contents.walk(folder, true);
    return contents;
  }

  /** The Java sources that can hold code, which leaves out module and package descriptions. */
  public List<Path> javaSources() {
    return sorted(javaSources);
  }

  /** Sources that the JDK cannot compile. */
  public List<Path> otherSources() {
    return sorted(otherSources);
  }

  public List<Path> archives() {
    return sorted(archives);
  }

  public List<Path> projects() {
    return sorted(projects);
  }

  public boolean hasSources() {
    return !sourceTimes.isEmpty();
  }

  public boolean hasClasses() {
    return !classNames.isEmpty();
  }

  /** The sources here that changed after the last of the classes in {@code built} was written. */
  public List<Path> sourcesNewerThan(FolderContents built) {
    return sourceTimes.entrySet().stream()
        .filter(source -> source.getValue() > built.newestClass)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The Java sources here that no class in {@code built} is named after. */
  public List<Path> sourcesMissingFrom(FolderContents built) {
    return javaSources().stream()
        .filter(source -> !built.classNames.contains(stem(source)))
        .toList();
  }

  private static List<Path> sorted(List<Path> paths) {
    return ImmutableList.sortedCopyOf(ImmutableSet.copyOf(paths));
  }

  private static String stem(Path file) {
    return MoreFiles.getNameWithoutExtension(file);
  }

  private void add(Path file, BasicFileAttributes attributes) {
    String name = Folders.name(file);
    if (name.startsWith(".")
        || name.startsWith("module-info.")
        || name.startsWith("package-info.")) {
      return;
    }
    String extension = name.substring(name.lastIndexOf('.') + 1);
    long time = attributes.lastModifiedTime().toMillis();
    if (extension.equals("class")) {
      classNames.add(stem(file));
      newestClass = Math.max(newestClass, time);
    } else if (extension.equals("java") || OTHER_LANGUAGES.contains(extension)) {
      (extension.equals("java") ? javaSources : otherSources).add(file);
      sourceTimes.put(file, time);
    } else if (ARCHIVES.contains(Ascii.toLowerCase(extension))) {
      archives.add(file);
    }
  }

  private void walk(Path top, boolean stopAtProjects) {
    if (!Files.exists(top)) {
      return;
    }
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            if (folder.equals(top)) {
              return FileVisitResult.CONTINUE;
            }
            // An unpacked jar keeps a copy of its POM under META-INF/maven.
            if (Folders.isToolFolder(folder) || folder.endsWith("META-INF/maven")) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            if (stopAtProjects && Project.startsAt(folder)) {
              projects.add(Folders.existing(folder));
              return FileVisitResult.SKIP_SUBTREE;
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile()) {
              add(file, attributes);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (failure instanceof FileSystemLoopException) {
              return FileVisitResult.CONTINUE;
            }
            throw new InputException("cannot read " + file, failure);
          }
        };
    try {
      Files.walkFileTree(top, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      throw new InputException("cannot read " + top, e);
    }
  }
}
