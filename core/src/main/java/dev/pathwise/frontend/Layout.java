package dev.pathwise.frontend;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the entries of a container are.
 *
 * @param classes its own class files, with only the newest version of each
 * @param launcher the classes that Spring Boot adds to start the application
 * @param archives the archives inside it
 */
record Layout(List<ClassEntry> classes, List<ClassEntry> launcher, List<String> archives) {
  private static final String CLASS = ".class";
  private static final String VERSIONS = "META-INF/versions/";
  private static final List<String> ARCHIVE_SUFFIXES = List.of(".jar", ".war", ".ear", ".jmod");
  private static final List<String> APPLICATION_ROOTS =
      List.of("WEB-INF/classes/", "BOOT-INF/classes/");

  /**
   * A class file.
   *
   * @param name the class that its path suggests
   * @param release the Java release that it is for in a multi-release jar, or 0
   */
  record ClassEntry(Container container, String entry, String name, int release) {}

  static boolean isClass(String entry) {
    return hasSuffix(entry, CLASS);
  }

  /** Whether a file is worth listing. */
  static boolean isEntry(String entry) {
    // macOS keeps a file's attributes beside it, under the same name after "._".
    if (entry.startsWith("._", entry.lastIndexOf('/') + 1)) {
      return false;
    }
    if (isClass(entry)) {
      return !entry.endsWith("module-info.class") && !entry.endsWith("package-info.class");
    }
    for (String suffix : ARCHIVE_SUFFIXES) {
      if (hasSuffix(entry, suffix)) {
        return true;
      }
    }
    return false;
  }

  static Layout of(Container container) {
    boolean isApplication = false;
    for (String entry : container.entries()) {
      isApplication |= entry.startsWith("BOOT-INF/") || entry.startsWith("WEB-INF/");
    }
    Map<String, ClassEntry> newest = new LinkedHashMap<>();
    List<ClassEntry> launcher = new ArrayList<>();
    List<String> archives = new ArrayList<>();
    for (String entry : container.entries()) {
      if (!isClass(entry)) {
        archives.add(entry);
      } else if (isApplication && entry.startsWith("org/springframework/boot/loader/")) {
        launcher.add(classEntry(container, entry));
      } else {
        ClassEntry found = classEntry(container, entry);
        ClassEntry rival = newest.get(found.name());
        if (rival == null || found.release() > rival.release()) {
          newest.put(found.name(), found);
        } else if (found.release() == rival.release()) {
          // Not two versions of one class, but two classes that lie under different roots.
          newest.put(entry, found);
        }
      }
    }
    return new Layout(List.copyOf(newest.values()), launcher, archives);
  }

  private static ClassEntry classEntry(Container container, String entry) {
    String name = entry.substring(0, entry.length() - CLASS.length());
    for (String root :
        hasSuffix(container.origin(), ".jmod") ? List.of("classes/") : APPLICATION_ROOTS) {
      if (name.startsWith(root)) {
        name = name.substring(root.length());
      }
    }
    int versions = name.indexOf(VERSIONS);
    int end = versions < 0 ? -1 : name.indexOf('/', versions + VERSIONS.length());
    Integer release =
        end < 0 ? null : Ints.tryParse(name.substring(versions + VERSIONS.length(), end));
    return release == null
        ? new ClassEntry(container, entry, name, 0)
        : new ClassEntry(
            container, entry, name.substring(0, versions) + name.substring(end + 1), release);
  }

  private static boolean hasSuffix(String name, String suffix) {
    return name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length());
  }
}
