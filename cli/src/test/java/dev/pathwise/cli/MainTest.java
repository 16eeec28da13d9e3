package dev.pathwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  private static final String ESCAPE = "\033";

  @TempDir Path folder;
  private Path faulty;

  @BeforeEach
  void writeSource() throws IOException {
    faulty =
        Files.writeString(
            folder.resolve("Faulty.java"),
            """
            class Faulty {
              int width() {
                String name = null;
                return name.length();
              }
            }
            """);
  }

  @Test
  void findingsGoToStandardOutputAndGiveStatusOne() {
    Outcome outcome = Outcome.of("scan", faulty);

    assertThat(outcome.status()).isOne();
    assertThat(outcome.out())
        .startsWith("Faulty.java:4:12: warning: ")
        .contains("[null-dereference]", "return name.length();", "Scanned 1 class: 1 finding")
        .doesNotContain(ESCAPE);
    assertThat(outcome.err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"--fail-on,never", "--disable,null-dereference", "--exclude,Faulty"})
  void anOptionCanMakeTheScanPass(String option, String value) {
    assertThat(Outcome.of("scan", faulty, option, value).status()).isZero();
  }

  @Test
  void writesEveryReportInOneRun() {
    Path sarif = folder.resolve("out/a.sarif");
    Path html = folder.resolve("out/a.html");
    Path gitlab = folder.resolve("out/a.json");

    Outcome outcome =
        Outcome.of("scan", faulty, "--sarif", sarif, "--html", html, "--gitlab", gitlab, "--stats");

    assertThat(sarif).content().contains("codeFlows", "Faulty.java");
    assertThat(html).content().contains("<html", "Faulty.java");
    assertThat(gitlab).content().contains("check_name", "Faulty.java");
    assertThat(outcome.err()).containsPattern("find inputs +[\\d,]+ ms");
  }

  @Test
  void aTerminalGetsColourAndAProgressBarThatIsErased() {
    Outcome outcome = Outcome.on(true, "scan", faulty);

    assertThat(outcome.out()).contains(ESCAPE + "[1m");
    assertThat(outcome.err()).contains(" methods").endsWith("\r" + ESCAPE + "[K");
    assertThat(Outcome.on(true, "scan", faulty, "--color", "never").out()).doesNotContain(ESCAPE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "scan|PATH",
        "scam .|did you mean scan?",
        "scan absent.jar|absent.jar does not exist",
        "scan . --sarf x|--sarif",
        "scan . --fail-on sometimes|sometimes",
        "scan . --threads 0|threads",
        "scan . --encoding klingon|klingon",
        "scan . --enable null-deref|null-dereference",
        "scan . --sources absent|absent does not exist",
        "scan . --sarif .|cannot write .",
        "rules nul-dereference|null-dereference",
        "dump .|--method",
        "dump . --method run --ir --graph|only one"
      })
  void wrongUseGetsOneLineAndStatusTwo(String command, String named) {
    Outcome outcome = Outcome.of(Splitter.on(' ').splitToList(command).toArray());

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err())
        .hasLineCount(1)
        .startsWith("pathwise: error: ")
        .contains(named)
        .doesNotContain("Exception");
  }

  @Test
  void namesADamagedJarWithoutObeyingItsName() throws IOException {
    Path jar = Files.writeString(folder.resolve("damaged" + ESCAPE + "[2J.jar"), "not a jar");

    Outcome outcome = Outcome.of("scan", jar);

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).hasLineCount(1).contains("damaged").doesNotContain(ESCAPE);
  }

  @Test
  void helpIsNoErrorButAMissingCommandIs() {
    assertThat(Outcome.of("scan", "--help"))
        .matches(help -> help.status() == 0 && help.out().contains("--since"));
    assertThat(Outcome.of())
        .matches(bare -> bare.status() == 2 && bare.err().contains("Usage: pathwise"));
  }

  @Test
  void listsTheRulesAndExplainsOne() {
    assertThat(Outcome.of("rules").out()).contains("null-dereference  ", "resource-leak  ");
    assertThat(Outcome.of("rules", "null-dereference").out())
        .contains("CWE-476", "Reported:", "Mended:");
  }

  @Test
  void dumpsAMethodInEachForm() {
    assertThat(Outcome.of("dump", faulty, "--method", "Faulty.width").out()).contains("length");
    assertThat(Outcome.of("dump", faulty, "--method", "width", "--summary").out())
        .contains("width");
    assertThat(Outcome.of("dump", faulty, "--method", "width", "--graph").out())
        .contains("digraph");
    assertThat(Outcome.of("dump", faulty, "--method", "absent").status()).isEqualTo(2);
  }
}
