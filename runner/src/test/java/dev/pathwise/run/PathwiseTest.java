package dev.pathwise.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.fail;

import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Problem;
import dev.pathwise.report.format.ReportFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PathwiseTest {
  private static final String BUG = "int width() { String name = null; return name.length(); }";

  private Workspace work;

  @BeforeEach
  void makeWorkspace(@TempDir Path folder) throws IOException {
    work = Workspace.in(folder);
  }

  private static List<String> places(ScanResult result) {
    return result.report().findings().stream()
        .map(finding -> result.report().sources().locate(finding.place()))
        .map(location -> location.path() + ":" + location.line())
        .toList();
  }

  @Test
  void reportsPathsFromTheRepositoryRootAlsoForFilesOfTheSameName() throws IOException {
    work.pom("server", "<modules><module>a</module><module>b</module></modules>");
    for (String module : List.of("a", "b")) {
      work.pom("server/" + module, "");
      work.write(
          "server/" + module + "/src/main/java/" + module + "/Main.java",
          "package " + module + "; class Main { " + BUG + " }");
    }

    ScanResult result = Pathwise.scan(work.options("server"));

    assertThat(places(result))
        .containsExactly(
            "server/a/src/main/java/a/Main.java:1", "server/b/src/main/java/b/Main.java:1");
    assertThat(result.status()).isEqualTo(ScanResult.Status.FINDINGS);
  }

  @Test
  void followsCallsIntoADependencyWithoutReportingOnIt() throws IOException {
    work.source("lib", "Library", BUG + " static String name() { return null; }");
    work.compile("lib", "lib-classes");
    work.source("src", "Main", "int width() { return Library.name().length(); }");

    ScanResult result =
        Pathwise.scan(work.options("src").classPath(List.of(work.path("lib-classes"))));

    assertThat(places(result)).containsExactly("src/app/Main.java:3");
  }

  @Test
  void saysHowToGetAProjectsMissingDependencies() throws IOException {
    work.source("lib", "Library", "static void start() {}");
    work.compile("lib", "lib-classes");
    work.pom("shop", "");
    work.source("shop/src/main/java", "Main", "void run() { Library.start(); }");
    work.compile("shop/src/main/java", "shop/target/classes", "lib-classes");

    ScanResult result = Pathwise.scan(work.options("shop"));

    assertThat(result.report().problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("dependency:build-classpath");
    assertThat(result.status()).isEqualTo(ScanResult.Status.CLEAN);
  }

  @Test
  void aBaselineHidesOldFindingsUntilTheyAreFixedButNoNewOne() throws IOException {
    Path baseline = work.path("baseline.txt");
    work.source("src", "Old", BUG);
    ScanResult accepted =
        Pathwise.scan(work.options("src").baseline(baseline).updateBaseline(true));
    assertThat(accepted.status()).isEqualTo(ScanResult.Status.CLEAN);

    work.source("src", "Old", "\n\n" + BUG);
    work.source("src", "New", BUG);
    ScanResult result = Pathwise.scan(work.options("src").baseline(baseline));
    assertThat(places(result)).containsExactly("src/app/New.java:3");
    assertThat(result.report().hidden().baselined()).isOne();

    work.source("src", "Old", "");
    Pathwise.scan(work.options("src").baseline(baseline).updateBaseline(true));
    assertThat(baseline).content().contains("New").doesNotContain("Old");
  }

  @Test
  void aScanOfOnePackagePrunesOnlyItsOwnEntries() throws IOException {
    Path baseline = work.path("baseline.txt");
    work.pom("", "");
    work.source("src/main/java", "Outside", BUG);
    work.write(
        "src/main/java/app/inner/Fixed.java", "package app.inner; class Fixed {" + BUG + "}");
    work.compile("src/main/java", "target/classes");
    Pathwise.scan(work.options("").baseline(baseline).updateBaseline(true));
    assertThat(baseline).content().contains("Outside", "Fixed");
    work.write("src/main/java/app/inner/Fixed.java", "package app.inner; class Fixed {}");
    work.compile("src/main/java", "target/classes");

    Pathwise.scan(work.options("src/main/java/app/inner").baseline(baseline).updateBaseline(true));

    assertThat(baseline).content().contains("Outside").doesNotContain("Fixed");
  }

  @Test
  void updatingKeepsALicenceHeader() throws IOException {
    String header = "# Copyright Acme\n#\n#     All rights reserved.\n\n";
    Path baseline =
        work.write("baseline.txt", header.replace("\n", "\r\n") + "pathwise-baseline 1\nend\n");
    work.source("src", "Old", BUG);

    Pathwise.scan(work.options("src").baseline(baseline).updateBaseline(true));

    assertThat(baseline).content().startsWith(header + "pathwise-baseline 1\n").contains("Old");
  }

  @Test
  void updatingKeepsTheEntriesOfExcludedClasses() throws IOException {
    Path baseline = work.path("baseline.txt");
    work.source("src/legacy", "Old", BUG);
    Pathwise.scan(work.options("src").baseline(baseline).updateBaseline(true));

    Pathwise.scan(
        work.options("src").baseline(baseline).updateBaseline(true).exclude(List.of("src/legacy")));

    assertThat(baseline).content().contains("Old");
  }

  @Test
  void leavesOutWhatIsExcludedOrSuppressed() throws IOException {
    work.source("src/generated", "ByPath", BUG);
    work.source("src/main", "ByName", BUG);
    work.source("src/main", "Accepted", BUG + " // pathwise:ignore null-dereference on purpose");
    work.source("src/main", "Shown", BUG);

    ScanResult result =
        Pathwise.scan(work.options("src").exclude(List.of("**/generated/**", "app.ByName")));

    assertThat(places(result)).containsExactly("src/main/app/Shown.java:3");
    assertThat(result.report().hidden().suppressed()).isOne();
  }

  @Test
  void aDamagedClassMakesTheScanIncompleteUnlessItIsExcluded() throws IOException {
    work.source("src", "Main", BUG);
    work.compile("src", "classes");
    work.write("classes/app/Damaged.class", "not a class");
    Path sarif = work.path("reports/out.sarif");

    ScanResult result =
        Pathwise.scan(
            work.options("classes").failOn(FailOn.NEVER).report(ReportFormat.SARIF, sarif));

    assertThat(result.status()).isEqualTo(ScanResult.Status.INCOMPLETE);
    assertThat(sarif).content().contains("app/Main.java", "Damaged");
    assertThat(
            Pathwise.scan(
                    work.options("classes").failOn(FailOn.NEVER).exclude(List.of("app.Damaged")))
                .status())
        .isEqualTo(ScanResult.Status.CLEAN);
  }

  @Test
  void refusesUnusableFilesBeforeTheAnalysisStarts() throws IOException {
    Path source = work.source("src", "Main", BUG);
    Path damaged = work.write("damaged", "<<<<<<< HEAD");
    Map<ScanOptions, String> refusals =
        Map.of(
            work.options("src").report(ReportFormat.HTML, damaged.resolve("out.html")),
                "cannot write",
            new ScanOptions().paths(List.of(source)).report(ReportFormat.SARIF, source),
                "also an input",
            work.options("src").baseline(damaged), "damaged",
            work.options("src").updateBaseline(true), "--baseline",
            work.options("src").plugins(List.of(damaged)), "not a readable jar",
            work.options("src").plugins(List.of(work.path("src"))), "no checker",
            work.options("src").since("absent-ref"), "absent-ref");

    refusals.forEach(
        (options, message) ->
            assertThatThrownBy(
                    () -> Pathwise.scan(options.progress((done, total) -> fail("analysed"))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message));
  }

  @Test
  void advisesOnTheHeapOnlyWhenMemoryRanOut() {
    assertThat(
            Pathwise.outOfMemoryAdvice(new IllegalStateException(new OutOfMemoryError()), "OPTS"))
        .get()
        .asString()
        .contains("OPTS=-Xmx");
    assertThat(Pathwise.outOfMemoryAdvice(new IllegalStateException(), "OPTS")).isEmpty();
  }
}
