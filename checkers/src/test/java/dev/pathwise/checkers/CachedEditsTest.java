package dev.pathwise.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.finding.Finding;
import dev.pathwise.testkit.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every scan here is compared with a cold one. */
class CachedEditsTest {
  private static final String CALLER =
      "class Caller { public int use() { return Callee.name().length(); } }";
  private static final String NULL_NAME = "class Callee { static String name() { return null; } }";
  private static final String REAL_NAME = "class Callee { static String name() { return \"a\"; } }";
  private static final String FAULT = "Caller.use null-dereference";

  @TempDir Path root;
  private CachedProject project;

  @BeforeEach
  void createProject() throws IOException {
    project = new CachedProject(root);
  }

  @Test
  void anUnchangedProjectIsNotEvenRead() throws IOException {
    project.compile(CALLER + NULL_NAME);
    assertThat(project.analysed()).isEqualTo(4);

    assertThat(project.analysed()).isZero();
    assertThat(project.scan().phases()).doesNotContainKey("read");
    assertThat(project.findings()).containsExactly(FAULT);
  }

  @Test
  void aChangedCalleeReachesItsCallersCallers() throws IOException {
    project.compile(
        REAL_NAME
            + "class Between { static String name() { return Callee.name(); } }"
            + CALLER.replace("Callee", "Between"));
    assertThat(project.findings()).isEmpty();

    project.compile(NULL_NAME);
    assertThat(project.findings()).containsExactly(FAULT);
    project.compile(REAL_NAME);
    assertThat(project.findings()).isEmpty();
  }

  @Test
  void anEditThatKeepsSizeAndTimeIsSeen() throws IOException {
    String divisor = "class Callee { static int count() { return 1; } }";
    project.compile(divisor + "class Caller { int use() { return 9 / Callee.count(); } }");
    Path file = project.classes.resolve("Callee.class");
    var time = Files.getLastModifiedTime(file);
    assertThat(project.findings()).isEmpty();

    project.compile(divisor.replace('1', '0'));
    Files.setLastModifiedTime(file, time);
    assertThat(project.findings()).containsExactly("Caller.use division-by-zero");
  }

  @Test
  void aCalleeWithTheSameSummaryLeavesItsCallersAlone() throws IOException {
    String callee =
        "class Callee { static String name() { return null; } int other() { return 1; } }";
    project.compile(CALLER + callee);
    project.scan();

    project.compile(callee.replace('1', '2'));
    assertThat(project.analysed()).as("the methods of Callee").isEqualTo(3);
    assertThat(project.findings()).containsExactly(FAULT);
  }

  @Test
  void anOverrideCountsFromWhenItIsAddedUntilItIsDeleted() throws IOException {
    project.compile(
        """
        class Base { int count() { return 0; } }
        class Caller { int use(Base base) { return 9 / base.count(); } }
        """);
    List<Finding> alone = project.scan().findings();

    project.compile("class Sub extends Base { int count() { return 1; } }");
    assertThat(project.scan().findings()).isNotEqualTo(alone);
    Files.delete(project.classes.resolve("Sub.class"));
    assertThat(project.scan().findings()).isEqualTo(alone);
  }

  @Test
  void aWriteFromANewClassStopsAFieldBeingConstant() throws IOException {
    project.compile(
        """
        class Table { static int[] cells = new int[2]; }
        class Caller { int use() { return Table.cells[2]; } }
        """);
    assertThat(project.findings()).containsExactly("Caller.use index-out-of-bounds");

    project.compile("class Grower { void grow(int n) { Table.cells = new int[n]; } }");
    assertThat(project.findings()).isEmpty();
  }

  @Test
  void otherCallersTestsChangeTheGrade() throws IOException {
    project.compile(
        CALLER
            + "class Callee { static String name() { return Math.random() > 0.5 ? null : \"a\"; } }");
    List<Finding> before = project.scan().findings();

    project.compile(
        IntStream.range(0, 5)
            .mapToObj(i -> "boolean has" + i + "() { return Callee.name() != null; }")
            .collect(Collectors.joining("", "class Careful {", "}")));
    assertThat(project.scan().findings()).isNotEqualTo(before);
  }

  @Test
  void aNewSupertypeMakesACastRight() throws IOException {
    project.compile(
        """
        class Shape {} class Middle {} class Square extends Middle {}
        class Caller { Shape use() { Object made = new Square(); return (Shape) made; } }
        """);
    assertThat(project.findings()).containsExactly("Caller.use bad-cast");

    project.compile("class Middle extends Shape {}");
    assertThat(project.findings()).isEmpty();
  }

  @Test
  void aDeletedCalleeIsMissedAndCanComeBack() throws IOException {
    project.compile(CALLER + NULL_NAME);
    project.scan();

    Files.delete(project.classes.resolve("Callee.class"));
    assertThat(project.findings()).isEmpty();
    assertThat(project.scan().problems()).hasSize(1);
    project.compile(NULL_NAME);
    assertThat(project.findings()).containsExactly(FAULT);
  }

  @Test
  void anUpgradedDependencyIsSummarisedAgain() throws IOException {
    project.compile(REAL_NAME, project.library);
    project.compile(CALLER);
    assertThat(project.findings()).isEmpty();

    project.compile(NULL_NAME, project.library);
    assertThat(project.findings()).containsExactly(FAULT);
  }

  @Test
  void aDamagedDependencyIsReportedOnlyWhileItIsNeeded() throws IOException {
    project.compile("class Shape {}", project.library);
    String cast = "class Caller { Object use() { return (Shape) Callee.make(); } }";
    project.compile("class Callee { static Object make() { return new Callee(); } }" + cast);
    project.scan();

    Files.write(project.library.resolve("Shape.class"), new byte[] {1, 2, 3});
    project.scan();
    project.compile("class Callee { static Object make() { return null; } }");
    project.scan();
    Files.delete(project.classes.resolve("Caller.class"));
    assertThat(project.scan().problems()).isEmpty();
  }

  @Test
  void aChangedModelApplies() throws IOException {
    project.compile(CALLER + "class Callee { static native String name(); }");
    Path model = root.resolve("own.models");
    project.models.add(
        Files.writeString(model, "pathwise-models 1\nclass Callee\n name: nonnull\n"));
    assertThat(project.findings()).isEmpty();

    Files.writeString(model, "pathwise-models 1\nclass Callee\n name: nullable\n");
    assertThat(project.findings()).containsExactly(FAULT);
  }

  @Test
  void theFirstSourceOfTaintWakesTheCheckerInUnchangedMethods() throws IOException {
    project.models.add(
        Files.writeString(
            root.resolve("own.models"), "pathwise-models 1\nclass Web\n read: source\n"));
    project.compile(
        """
        class Web { static native String read(); }
        class Shell { static void run(String line) throws Exception { Runtime.getRuntime().exec(line); } }
        """);
    assertThat(project.findings()).isEmpty();

    project.compile("class Page { void serve() throws Exception { Shell.run(Web.read()); } }");
    assertThat(project.findings()).singleElement().asString().endsWith("command-injection");
  }

  @Test
  void rulesAndExclusionsApplyToWhatWasKept() throws IOException {
    project.compile(CALLER + NULL_NAME);
    project.excluded = "Caller"::equals;
    assertThat(project.findings()).isEmpty();

    project.excluded = name -> false;
    assertThat(project.findings()).containsExactly(FAULT);
    project.rules.remove("null-dereference");
    assertThat(project.findings()).isEmpty();
  }

  @Test
  void aMovedCheckoutKeepsItsResultsAndShowsItsNewPaths() throws IOException {
    project.compile(CALLER + NULL_NAME);
    project.scan();

    project.classes = Files.move(project.classes, root.resolve("moved"));
    assertThat(project.analysed()).isZero();
    assertThat(project.scan().findings().get(0).place().origin()).endsWith("moved");
  }

  @Test
  void projectsThatShareACacheKeepTheirOwnResults() throws IOException {
    Path first = project.classes;
    project.compile(CALLER + NULL_NAME);
    project.scan();
    project.classes = Files.createDirectory(root.resolve("second"));
    project.compile(CALLER + REAL_NAME);
    assertThat(project.findings()).isEmpty();

    project.classes = first;
    project.compile("class Extra {}");
    assertThat(project.analysed()).isOne();
    assertThat(project.findings()).containsExactly(FAULT);
  }

  @Test
  void namesakesAreKeptApart() throws IOException {
    project.compile(CALLER + REAL_NAME);
    project.compile(
        "class Callee { int name() { int zero = 0; return 1 / zero; } }",
        Files.createDirectory(project.classes.resolve("old")));
    project.scan();

    project.compile("class Extra {}");
    assertThat(project.analysed()).isOne();
    assertThat(project.findings()).containsExactly("Callee.name division-by-zero");
  }

  /** Between them, the cases have every kind of value, event and fact. */
  @Test
  void theCheckersCasesSurviveRandomEdits() throws IOException {
    project.compileTree(Source.resource("library"), project.library);
    project.compileTree(Source.resource("cases"), project.classes);
    project.scan();
    project.compile("class Extra {}");
    assertThat(project.analysed()).as("every result can be kept").isOne();

    List<Path> files;
    try (Stream<Path> all = Files.walk(project.classes)) {
      files = all.filter(Files::isRegularFile).sorted().toList();
    }
    Random random = new Random(1);
    Map<Path, byte[]> deleted = new HashMap<>();
    for (int round = 0; round < 3; round++) {
      for (Map.Entry<Path, byte[]> file : deleted.entrySet()) {
        Files.write(file.getKey(), file.getValue());
      }
      deleted.clear();
      for (Path file : files) {
        if (random.nextInt(6) == 0) {
          deleted.put(file, Files.readAllBytes(file));
          Files.delete(file);
        }
      }
      assertThat(project.analysed()).isPositive();
    }
  }
}
