package dev.pathwise.checkers;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import clojure.java.api.Clojure;
import clojure.lang.IFn;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Rule;
import dev.pathwise.scan.AnalysisRequest;
import dev.pathwise.scan.AnalysisResult;
import dev.pathwise.scan.Analyzer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.codehaus.groovy.control.CompilationUnit;
import org.codehaus.groovy.control.CompilerConfiguration;
import org.jetbrains.kotlin.cli.common.ExitCode;
import org.jetbrains.kotlin.cli.jvm.K2JVMCompiler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In other compilers' output, the marked bugs are found and what the compiler adds is not. */
class LanguagesTest {
  private static final Path SOURCES = Path.of("src/test/resources/languages");
  private static final String MARKER = " expect: ";

  @TempDir Path classes;

  @Test
  void kotlin() throws Exception {
    Path source = SOURCES.resolve("Idioms.kt");
    Path library = jarOf(kotlin.Unit.class);
    ExitCode status =
        new K2JVMCompiler()
            .exec(
                System.err,
                "-nowarn",
                "-no-stdlib",
                "-no-reflect",
                "-cp",
                library.toString(),
                "-d",
                classes.toString(),
                source.toString());
    assertThat(status).isEqualTo(ExitCode.OK);
    check(source, library);
  }

  @Test
  void scala() throws Exception {
    Path source = SOURCES.resolve("Idioms.scala");
    Path library = jarOf(scala.Option.class);
    String[] arguments = {"-cp", library.toString(), "-d", classes.toString(), source.toString()};
    assertThat(scala.tools.nsc.Main.process(arguments)).isTrue();
    check(source, library);
  }

  @Test
  void groovy() throws Exception {
    Path source = SOURCES.resolve("Idioms.groovy");
    CompilerConfiguration settings = new CompilerConfiguration();
    settings.setTargetDirectory(classes.toFile());
    CompilationUnit unit = new CompilationUnit(settings);
    unit.addSource(source.toFile());
    unit.compile();
    check(source, jarOf(CompilationUnit.class));
  }

  @Test
  void clojure() throws Exception {
    Path source = SOURCES.resolve("idioms.clj");
    String script =
        """
        (fn [source classes]
          (binding [*compile-path* classes, *compile-files* true]
            (with-open [reader (clojure.java.io/reader source)]
              (Compiler/compile reader "idioms.clj" "idioms.clj"))))
        """;
    IFn compile = (IFn) Clojure.var("clojure.core", "load-string").invoke(script);
    Object unused = compile.invoke(source.toString(), classes.toString());
    check(source, jarOf(IFn.class));
  }

  /** Scans without the language's library and with it. */
  private void check(Path source, Path library) throws Exception {
    List<String> lines = Files.readAllLines(source);
    List<String> expected = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      int marker = lines.get(index).indexOf(MARKER);
      if (marker >= 0) {
        expected.add((index + 1) + " " + lines.get(index).substring(marker + MARKER.length()));
      }
    }
    Analyzer analyzer = Analyzer.withCheckersFrom(getClass().getClassLoader());
    for (List<Path> classPath : List.of(List.<Path>of(), List.of(library))) {
      AnalysisResult result =
          analyzer.analyze(
              new AnalysisRequest(
                  List.of(classes),
                  classPath,
                  List.of(),
                  analyzer.rules().stream().map(Rule::id).collect(toSet()),
                  className -> false,
                  2,
                  null,
                  (done, total) -> {}));
      assertThat(result.problems()).noneMatch(problem -> problem.level() == Problem.Level.ERROR);
      assertThat(result.findings())
          .filteredOn(finding -> finding.confidence() != Confidence.LOW)
          .as("with the class path %s", classPath)
          .extracting(finding -> finding.place().line() + " " + finding.rule())
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  private static Path jarOf(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
