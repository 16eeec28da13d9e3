package dev.pathwise.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.checker.Callback;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Rule;
import dev.pathwise.program.Answer;
import dev.pathwise.scan.AnalysisResult;
import dev.pathwise.scan.Analyzer;
import dev.pathwise.state.Value;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever happens to the cache costs time, and never findings. */
class CacheFaultsTest {
  private static final Rule RULE = new Rule("own", "", "", 0, Rule.Category.BUG, "", "");

  @TempDir Path root;
  private CachedProject project;

  @BeforeEach
  void createProject() throws IOException {
    project = new CachedProject(root);
    project.compile(
        IntStream.range(0, 20)
            .mapToObj(i -> "static String name" + i + "() { return null; }")
            .collect(Collectors.joining("", "class Callee {", "}")));
    editCaller(0);
  }

  private void editCaller(int version) throws IOException {
    project.compile(
        "class Caller { int use() { return Callee.name0().length() + " + version + "; } }");
  }

  @Test
  void anEditWritesLittleAndLeavesTheBaseAlone() throws IOException {
    project.scan();
    byte[] base = Files.readAllBytes(project.cacheFile(".base"));

    for (int version = 1; version < 4; version++) {
      editCaller(version);
      assertThat(project.analysed()).isEqualTo(2);
    }
    assertThat(project.cacheFiles()).hasSize(3);
    assertThat(project.cacheFile(".base")).hasBinaryContent(base);
    assertThat(Files.size(project.cacheFile(".edits"))).isLessThan(base.length / 2);
    project.compile("class Extra {}");
    assertThat(project.analysed()).isOne();
  }

  @Test
  void damageAnywhereChangesNothing() throws IOException {
    project.scan();
    editCaller(1);
    project.scan();
    Map<Path, byte[]> intact = new TreeMap<>();
    for (Path file : project.cacheFiles()) {
      intact.put(file, Files.readAllBytes(file));
    }
    editCaller(2);
    AnalysisResult cold = project.analyze(null);
    Random random = new Random(1);
    for (int round = 0; round < 24; round++) {
      for (Map.Entry<Path, byte[]> file : intact.entrySet()) {
        byte[] bytes = file.getValue().clone();
        int at = random.nextInt(bytes.length);
        switch (round % 4) {
          case 0 -> bytes = Arrays.copyOf(bytes, at);
          case 1 -> Arrays.fill(bytes, 0, at, (byte) 0);
          case 2 -> bytes[bytes.length - 1 - at % 20] ^= 0x40;
          default -> bytes[at] ^= 1;
        }
        Files.write(file.getKey(), bytes);
      }
      CachedProject.assertSame(project.analyze(project.cache), cold);
    }
  }

  @Test
  void aDamagedOutcomeIsWorkedOutAgain() throws IOException {
    project.scan();
    byte[] bytes = Files.readAllBytes(project.cacheFile(".scan"));
    bytes[10] ^= 1;
    Files.write(project.cacheFile(".scan"), bytes);

    assertThat(project.scan().phases()).containsKey("read");
    assertThat(project.scan().phases()).doesNotContainKey("read");
  }

  @Test
  void scansMayRunAtOnce() throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(4);
    try {
      for (int version = 1; version < 4; version++) {
        editCaller(version);
        AnalysisResult cold = project.analyze(null);
        Callable<AnalysisResult> scan = () -> project.analyze(project.cache);
        for (Future<AnalysisResult> result : pool.invokeAll(Collections.nCopies(4, scan))) {
          CachedProject.assertSame(result.get(), cold);
        }
      }
    } finally {
      pool.shutdown();
    }
    assertThat(project.cacheFiles()).hasSize(3);
  }

  @Test
  void theFolderShedsItsOldFilesAndNoOthers() throws IOException {
    Files.createDirectory(project.cache);
    Path killed = aged("pathwise-1-1.draft", Duration.ofHours(2));
    Path running = aged("pathwise-1-2.draft", Duration.ZERO);
    Path idle = aged("pathwise-1-3.base", Duration.ofDays(40));
    Path foreign = aged("notes.base", Duration.ofDays(40));
    project.scan();
    assertThat(project.cacheFiles()).contains(running, foreign).doesNotContain(killed, idle);

    for (int i = 0; i < 400; i++) {
      aged("pathwise-2-" + i + ".scan", Duration.ofDays(1));
    }
    editCaller(1);
    assertThat(project.analysed()).isEqualTo(2);
    assertThat(project.cacheFiles()).hasSize(301);
  }

  private Path aged(String name, Duration age) throws IOException {
    Path file = Files.createFile(project.cache.resolve(name));
    return Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(age)));
  }

  @Test
  void aCacheThatCannotBeWrittenIsAWarning() throws IOException {
    Files.writeString(project.cache, "a file");

    AnalysisResult result = project.analyze(project.cache);
    assertThat(result.findings()).isEqualTo(project.analyze(null).findings());
    assertThat(result.problems())
        .containsExactly(
            new Problem(
                Problem.Level.WARNING,
                "",
                "cannot keep results in the cache " + project.cache + ": it is not a folder"));
  }

  private record Own(Consumer<Subscriptions> subscribe) implements Checker {
    @Override
    public List<Rule> rules() {
      return List.of(RULE);
    }

    @Override
    public void register(Subscriptions on) {
      subscribe.accept(on);
    }
  }

  private void inCallerUse(Consumer<CheckerContext> action) {
    Callback<List<Value>> entry =
        (arguments, context) -> {
          if (context.method().ref().name().equals("use")) {
            action.accept(context);
          }
        };
    project.use(Analyzer.with(List.of(new Own(on -> on.methodEntry(entry)))));
  }

  @Test
  void anErrorIsNotKept() {
    inCallerUse(
        context -> {
          throw new IllegalStateException("broken");
        });
    assertThat(project.scan().problems()).hasSize(1);

    assertThat(project.analysed()).isOne();
  }

  private record Unstorable(StringBuilder text) {}

  @Test
  void aMethodWithAFactThatCannotBeStoredIsAnalysedAgain() throws IOException {
    inCallerUse(context -> context.record("key", () -> new Unstorable(new StringBuilder())));
    project.scan();

    project.compile("class Extra {}");
    assertThat(project.analysed()).isEqualTo(2);
  }

  @Test
  void whatACheckerAsksWhileSubscribingCounts() throws IOException {
    Consumer<Subscriptions> subscribe =
        on -> {
          if (on.program().isSubtype("Extra", "Callee") == Answer.YES) {
            on.methodEntry((arguments, context) -> context.report(RULE, Confidence.HIGH, "", ""));
          }
        };
    project.use(Analyzer.with(List.of(new Own(subscribe))));
    assertThat(project.findings()).isEmpty();

    project.compile("class Extra extends Callee {}");
    assertThat(project.findings()).contains("Caller.use own");
  }

  @Test
  void aRebuiltPlugInStartsAfresh() throws Exception {
    Path plugIn = Files.createDirectory(root.resolve("plug-in"));
    Path source = root.resolve("PlugIn.java");
    for (String message : List.of("first", "other")) {
      Files.writeString(
          source,
          """
          import dev.pathwise.checker.*;
          import dev.pathwise.finding.*;
          public class PlugIn implements Checker {
            final Rule rule = new Rule("own", "", "", 0, Rule.Category.BUG, "", "");
            public java.util.List<Rule> rules() { return java.util.List.of(rule); }
            public void register(Subscriptions on) {
              on.methodEntry((arguments, context) -> context.report(rule, Confidence.HIGH, "", "TEXT"));
            }
          }
          """
              .replace("TEXT", message));
      CachedProject.javac(List.of("-d", plugIn.toString(), source.toString()));
      try (URLClassLoader loader = new URLClassLoader(new URL[] {plugIn.toUri().toURL()})) {
        Object checker = loader.loadClass("PlugIn").getConstructor().newInstance();
        project.use(Analyzer.with(List.of((Checker) checker)));
        assertThat(project.scan().findings()).extracting(Finding::message).containsOnly(message);
      }
    }
  }
}
