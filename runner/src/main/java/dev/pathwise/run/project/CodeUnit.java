package dev.pathwise.run.project;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/**
 * The main code or the tests of one module. Its folders need not exist.
 *
 * @param folder the module's folder
 * @param classFolders where the build puts its classes
 * @param classPath its dependencies, as far as they are known
 * @param encoding of its sources
 */
public record CodeUnit(
    Path folder,
    boolean tests,
    List<Path> classFolders,
    List<Path> sourceRoots,
    List<Path> classPath,
    Charset encoding) {
  public CodeUnit {
    classFolders = List.copyOf(classFolders);
    sourceRoots = List.copyOf(sourceRoots);
    classPath = List.copyOf(classPath);
  }

  /** Whether a file or folder lies among this unit's classes or sources. */
  public boolean holds(Path path) {
    return classFolders.stream().anyMatch(path::startsWith)
        || sourceRoots.stream().anyMatch(path::startsWith);
  }
}
