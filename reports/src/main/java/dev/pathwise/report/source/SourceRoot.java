package dev.pathwise.report.source;

import com.google.common.collect.ImmutableSet;
import dev.pathwise.finding.InputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** One folder of sources. It hands out nothing but source files that really lie inside it. */
final class SourceRoot {
  private static final long MAX_FILE_BYTES = 16 << 20;
  private static final ImmutableSet<String> EXTENSIONS =
      ImmutableSet.of("java", "kt", "kts", "scala", "groovy", "clj", "cljc", "aj");

  private final Path folder;
  private final Charset encoding;
  private @Nullable Map<String, List<Path>> filesByName;

  SourceRoot(Path folder, Charset encoding) {
    this.folder = Sources.real(folder);
    this.encoding = encoding;
  }

  Path folder() {
    return folder;
  }

  /** The file at a package path and name, as in {@code com/acme/App.java}. */
  @Nullable SourceFile at(String path) {
    try {
      return read(folder.resolve(path));
    } catch (InvalidPathException e) {
      return null;
    }
  }

  /** The file of this name that declares this package, in whichever folder it is. */
  @Nullable SourceFile declaring(String packagePath, String name) {
    for (Path file : filesByName().getOrDefault(name, List.of())) {
      SourceFile source = read(file);
      if (source != null && source.packagePath().equals(packagePath)) {
        return source;
      }
    }
    return null;
  }

  List<Path> files() {
    List<Path> files = new ArrayList<>();
    filesByName().values().forEach(files::addAll);
    Collections.sort(files);
    return files;
  }

  /** Null for a file that cannot be shown; a report does without its source then. */
  @Nullable SourceFile read(Path file) {
    try {
      if (!isSource(file) || !Files.isRegularFile(file)) {
        return null;
      }
      Path real = file.toRealPath();
      return real.startsWith(folder) && Files.size(real) <= MAX_FILE_BYTES
          ? new SourceFile(real, encoding)
          : null;
    } catch (IOException e) {
      return null;
    }
  }

  private static boolean isSource(Path file) {
    return FilenameUtils.isExtension(file.toString(), EXTENSIONS);
  }

  private Map<String, List<Path>> filesByName() {
    if (filesByName == null) {
      Index index = new Index();
      try {
        Files.walkFileTree(folder, index);
      } catch (IOException e) {
        throw new InputException("cannot list the sources in " + folder + ": " + e.getMessage(), e);
      }
      index.files.values().forEach(Collections::sort);
      filesByName = index.files;
    }
    return filesByName;
  }

  private final class Index extends SimpleFileVisitor<Path> {
    final Map<String, List<Path>> files = new HashMap<>();

    @Override
    public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
      boolean hidden =
          !directory.equals(folder) && String.valueOf(directory.getFileName()).startsWith(".");
      return hidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (isSource(file)) {
        files.computeIfAbsent(String.valueOf(file.getFileName()), n -> new ArrayList<>()).add(file);
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
      return FileVisitResult.CONTINUE;
    }
  }
}
