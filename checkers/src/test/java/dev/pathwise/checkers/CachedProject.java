package dev.pathwise.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.pathwise.scan.AnalysisRequest;
import dev.pathwise.scan.AnalysisResult;
import dev.pathwise.scan.Analyzer;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** A project to edit and scan again, with a folder of classes, a library and a cache. */
final class CachedProject {
  final Path cache;
  Path classes;
  final Path library;
  final List<Path> models = new ArrayList<>();
  final Set<String> rules = new HashSet<>();
  Analyzer analyzer;
  Predicate<String> excluded = name -> false;
  private final Path sources;

  CachedProject(Path root) throws IOException {
    this.cache = root.resolve("cache");
    this.classes = Files.createDirectories(root.resolve("classes"));
    this.library = Files.createDirectories(root.resolve("library"));
    this.sources = Files.createDirectories(root.resolve("sources"));
    use(Analyzer.withCheckersFrom(getClass().getClassLoader()));
  }

  void use(Analyzer next) {
    analyzer = next;
    next.rules().forEach(rule -> rules.add(rule.id()));
  }

  /** Adds or replaces the classes that the text declares. */
  void compile(String text) throws IOException {
    compile(text, classes);
  }

  void compile(String text, Path into) throws IOException {
    Path source = Files.writeString(sources.resolve("T.java"), text);
    String classPath = classes + File.pathSeparator + library;
    javac(List.of("-cp", classPath, "-d", into.toString(), source.toString()));
  }

  void compileTree(Path folder, Path into) throws IOException {
    List<String> arguments =
        new ArrayList<>(List.of("-cp", library.toString(), "-d", into.toString()));
    try (Stream<Path> files = Files.walk(folder)) {
      files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
    }
    javac(arguments);
  }

  static void javac(List<String> arguments) {
    String[] all =
        Stream.concat(Stream.of("-g", "-proc:none"), arguments.stream()).toArray(String[]::new);
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, log, log, all))
        .as("%s", log)
        .isZero();
  }

  AnalysisResult analyze(@Nullable Path folder) {
    return analyzer.analyze(
        new AnalysisRequest(
            List.of(classes),
            List.of(library),
            models,
            rules,
            excluded,
            2,
            folder,
            (done, total) -> {}));
  }

  /** Scans with the cache, and checks that the result is that of a cold scan. */
  AnalysisResult scan() {
    AnalysisResult cached = analyze(cache);
    assertSame(cached, analyze(null));
    return cached;
  }

  static void assertSame(AnalysisResult cached, AnalysisResult cold) {
    assertThat(cached.findings()).isEqualTo(cold.findings());
    assertThat(cached.problems()).isEqualTo(cold.problems());
    assertThat(cached.classes()).isEqualTo(cold.classes());
    assertThat(cached.methods()).isEqualTo(cold.methods());
    assertThat(cached.counters()).containsAllEntriesOf(cold.counters());
  }

  /** Scans, and gives the findings as {@code Class.method rule}. */
  List<String> findings() {
    return scan().findings().stream()
        .map(found -> found.place().className() + "." + found.place().method() + " " + found.rule())
        .toList();
  }

  /** Scans, and gives the number of methods that had to be analysed. */
  long analysed() {
    AnalysisResult result = scan();
    return result.methods() - result.counters().get(AnalysisResult.CACHED_METHODS);
  }

  List<Path> cacheFiles() throws IOException {
    try (Stream<Path> files = Files.list(cache)) {
      return files.sorted().toList();
    }
  }

  Path cacheFile(String suffix) throws IOException {
    return Iterables.getOnlyElement(
        Iterables.filter(cacheFiles(), file -> file.toString().endsWith(suffix)));
  }
}
