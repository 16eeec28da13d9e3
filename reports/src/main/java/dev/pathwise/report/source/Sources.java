package dev.pathwise.report.source;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.pathwise.finding.Place;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the source of each place in the scanned classes. Serves one run, on one thread. */
public final class Sources {
  private record Found(String path, @Nullable SourceFile source) {}

  private final Path repositoryRoot;
  private final Map<Path, List<SourceRoot>> rootsByOrigin = new LinkedHashMap<>();
  private final Map<Path, SourceRoot> roots = new LinkedHashMap<>();
  private final Map<String, Found> found = new HashMap<>();

  /** Takes one set for each scanned class folder or archive, whether or not it has sources. */
  public Sources(Path repositoryRoot, List<SourceSet> sets) {
    this.repositoryRoot = real(repositoryRoot);
    for (SourceSet set : sets) {
      List<SourceRoot> own =
          rootsByOrigin.computeIfAbsent(real(set.origin()), o -> new ArrayList<>());
      for (Path root : set.roots()) {
        own.add(
            roots.computeIfAbsent(real(root), folder -> new SourceRoot(folder, set.encoding())));
      }
    }
  }

  /** The folder that paths in reports start from. */
  public Path repositoryRoot() {
    return repositoryRoot;
  }

  /** The scanned class folders and archives. */
  public Set<Path> origins() {
    return Collections.unmodifiableSet(rootsByOrigin.keySet());
  }

  /** Where a place is in the sources, as far as they are at hand. */
  public Location locate(Place place) {
    String packagePath = packagePath(place.className());
    String name = fileName(place);
    String key = String.join("\0", place.origin(), packagePath, name);
    Found file = found.get(key);
    if (file == null) {
      file = find(rootsOf(place.origin()), packagePath, name);
      found.put(key, file);
    }
    return new Location(file.path(), place.line(), file.source());
  }

  /** The first line of each file under the source roots whose text passes a test. */
  public List<Location> filesWhere(Predicate<String> test) {
    Map<Path, Location> files = new LinkedHashMap<>();
    for (SourceRoot root : roots.values()) {
      for (Path file : root.files()) {
        SourceFile source = root.read(file);
        if (source != null && test.test(source.text())) {
          files.putIfAbsent(source.file(), new Location(pathOf(source), 1, source));
        }
      }
    }
    return List.copyOf(files.values());
  }

  /** The scanned origins whose source roots hold a path as reports show it, existing or not. */
  public List<Path> originsBuiltFrom(String path) {
    List<Path> origins = new ArrayList<>();
    rootsByOrigin.forEach(
        (origin, own) -> {
          if (own.stream().anyMatch(root -> holds(root, path))) {
            origins.add(origin);
          }
        });
    return origins;
  }

  private boolean holds(SourceRoot root, String path) {
    if (!root.folder().startsWith(repositoryRoot)) {
      return root.at(path) != null || repositoryRoot.startsWith(root.folder());
    }
    String folder = relative(root.folder());
    return folder.isEmpty() || path.startsWith(folder + "/");
  }

  /** The scanned origin that is, or holds, the one that a place names; null for a dependency. */
  public @Nullable Path originOf(Place place) {
    return originOf(place.origin());
  }

  private @Nullable Path originOf(String origin) {
    int nested = origin.indexOf("!/");
    Path path;
    try {
      path = real(Path.of(nested < 0 ? origin : origin.substring(0, nested)));
    } catch (InvalidPathException e) {
      return null;
    }
    for (Path outer = path; outer != null; outer = outer.getParent()) {
      if (rootsByOrigin.containsKey(outer)) {
        return outer;
      }
    }
    for (Path scanned : rootsByOrigin.keySet()) {
      if (scanned.startsWith(path)) {
        return scanned;
      }
    }
    return null;
  }

  private List<SourceRoot> rootsOf(String origin) {
    return roots.isEmpty() ? List.of() : rootsByOrigin.getOrDefault(originOf(origin), List.of());
  }

  private Found find(List<SourceRoot> candidates, String packagePath, String name) {
    String path = join(packagePath, name);
    SourceFile source = null;
    for (int i = 0; source == null && i < candidates.size(); i++) {
      source = candidates.get(i).at(path);
    }
    for (int i = 0; source == null && i < candidates.size(); i++) {
      source = candidates.get(i).declaring(packagePath, name);
    }
    return new Found(source == null ? path : pathOf(source), source);
  }

  private String pathOf(SourceFile source) {
    return source.file().startsWith(repositoryRoot)
        ? relative(source.file())
        : join(source.packagePath(), String.valueOf(source.file().getFileName()));
  }

  /** The path, with forward slashes, from the repository root to a file inside it. */
  public String relative(Path file) {
    return repositoryRoot.relativize(file).toString().replace(File.separatorChar, '/');
  }

  private static String join(String packagePath, String name) {
    return packagePath.isEmpty() ? name : packagePath + "/" + name;
  }

  /** Splitting at dots and slashes alike leaves no way to spell a parent folder or the root. */
  private static String packagePath(String className) {
    String packageName = className.substring(0, Math.max(0, className.lastIndexOf('.')));
    return String.join(
        "/", Splitter.on(CharMatcher.anyOf("./\\")).omitEmptyStrings().split(packageName));
  }

  private static String fileName(Place place) {
    String name = afterLast("/\\", place.sourceFile());
    if (!CharMatcher.is('.').matchesAllOf(name)) {
      return name;
    }
    String simpleName = afterLast("./\\", place.className());
    int nested = simpleName.indexOf('$', 1);
    return (nested < 0 ? simpleName : simpleName.substring(0, nested)) + ".java";
  }

  private static String afterLast(String separators, String text) {
    return text.substring(CharMatcher.anyOf(separators).lastIndexIn(text) + 1);
  }

  /** The path without symbolic links, if it exists. */
  static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      return path.toAbsolutePath().normalize();
    }
  }
}
