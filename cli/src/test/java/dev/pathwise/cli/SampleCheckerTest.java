package dev.pathwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample checker is built here, as on the test's class path it would load with no option. */
class SampleCheckerTest {
  private static final Path SAMPLE = Path.of("..", "samples", "checker", "src");
  private static final Path CASE = SAMPLE.resolve("test/resources/cases/Transfers.java");

  @TempDir static Path folder;

  private static Path jar() {
    return folder.resolve("transaction-checker.jar");
  }

  @BeforeAll
  static void buildTheJar() {
    Path classes = folder.resolve("classes");
    Path source = SAMPLE.resolve("main/java/com/example/transactions/TransactionChecker.java");
    run("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes, source);
    run("jar", "cf", jar(), "-C", classes, ".", "-C", SAMPLE.resolve("main/resources"), ".");
  }

  private static void run(String tool, Object... arguments) {
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }

  @Test
  void itsFindingsFailAScanThatLoadsIt() {
    assertThat(Outcome.of("scan", CASE).status()).isZero();

    Outcome outcome = Outcome.of("scan", CASE, "--plugin", jar());
    assertThat(outcome.status()).as(outcome.err()).isOne();
    assertThat(outcome.out())
        .contains("Transfers.java:20", "open-transaction", "the transaction on `db` is left open");
  }

  @Test
  void itsRuleIsListed() {
    assertThat(Outcome.of("rules", "--plugin", jar()).out()).contains("open-transaction");
  }

  @Test
  void itsTraitShowsInTheGraph() {
    Outcome outcome =
        Outcome.of("dump", CASE, "--method", "transferSafely", "--graph", "--plugin", jar());
    assertThat(outcome.out()).startsWith("digraph").contains("open transactions");
  }
}
