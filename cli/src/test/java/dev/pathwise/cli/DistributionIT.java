package dev.pathwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.MoreCollectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The archive that {@code mvn package} makes, unpacked as a user would. */
@DisabledOnOs(OS.WINDOWS)
class DistributionIT {
  @TempDir Path folder;
  private Path home;
  private Path link;

  @BeforeEach
  void unpack() throws IOException {
    Path tools = Files.createDirectory(folder.resolve("my tools"));
    assertThat(
            Outcome.ofProcess(
                    folder, Map.of(), "tar", "xzf", System.getProperty("archive"), "-C", tools)
                .status())
        .isZero();
    try (Stream<Path> unpacked = Files.list(tools)) {
      home = unpacked.collect(MoreCollectors.onlyElement());
    }
    link =
        Files.createSymbolicLink(
            folder.resolve("pathwise"), folder.relativize(home.resolve("bin/pathwise")));
    Files.writeString(
        folder.resolve("A.java"),
        "class A { int f(String s) { return s == null ? s.length() : 0; } }");
  }

  @Test
  void scansThroughALinkAndSharesClassDataFromThenOn() {
    Outcome first = Outcome.ofProcess(folder, Map.of(), link, "scan", "A.java");
    Outcome logged =
        Outcome.ofProcess(
            folder, Map.of("PATHWISE_OPTS", "-Xlog:class+load"), link, "scan", "A.java");

    assertThat(first.status()).isOne();
    assertThat(first.out()).startsWith("A.java:1:");
    assertThat(first.err()).isEmpty();
    // The JDK's own archive has no compiler classes.
    assertThat(logged.out()).contains("javax.tools.ToolProvider source: shared objects file");
    assertThat(Outcome.ofProcess(folder, Map.of(), link, "--version").out())
        .containsPattern("Pathwise \\d");
    assertThat(home.resolve("bin/pathwise.cmd")).content().contains("\r\n");
    assertThat(home.resolve("lib")).isDirectoryContaining("glob:**/sootup.core-*.jar");
  }

  @Test
  void scansWhereClassDataCannotBeSavedAndWithAnotherCollector() {
    Map<String, String> environment =
        Map.of(
            "PATHWISE_CDS",
            folder.resolve("A.java/cds").toString(),
            "PATHWISE_OPTS",
            "-XX:+UseSerialGC -Xmx200m");

    Outcome outcome = Outcome.ofProcess(folder, environment, link, "scan", "A.java");

    assertThat(outcome.status()).isOne();
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void opensNamesThatAreNotAsciiInTheCLocale() {
    String script =
        "name=$(printf 'caf\\303\\251'); mkdir $name; cp A.java $name; ./pathwise scan $name; rm -r $name";

    Outcome outcome =
        Outcome.ofProcess(folder, Map.of("LC_ALL", "C", "PATHWISE_CDS", "off"), "sh", "-c", script);

    assertThat(outcome.out()).startsWith("café/A.java:1:");
  }

  @Test
  void runningOutOfMemorySaysHowToRaiseTheHeap() {
    Map<String, String> environment = Map.of("PATHWISE_CDS", "off", "PATHWISE_OPTS", "-Xmx8m");

    Outcome outcome = Outcome.ofProcess(folder, environment, link, "scan", home.resolve("lib"));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).hasLineCount(1).contains("out of memory", "PATHWISE_OPTS=-Xmx");
  }

  @Test
  void anInterruptedScanLeavesEarlierFilesWholeAndNoOthers() throws IOException {
    Path plugin = Misbehaving.listedIn(folder.resolve("plugin"), Misbehaving.Stalls.class);
    Path kept = Files.createDirectory(folder.resolve("kept"));
    String baseline = "pathwise-baseline 1\nend\n";
    Files.writeString(kept.resolve("baseline"), baseline);
    Files.writeString(kept.resolve("sarif"), "earlier");
    String script =
        """
        ./pathwise scan A.java --plugin "$1" --plugin "$2" --sarif kept/sarif --html kept/html \\
          --baseline kept/baseline --update-baseline &
        until [ -e stalled ] || ! kill -0 $!; do sleep 0.1; done
        kill $!
        wait $!
        """;
    Map<String, String> environment =
        Map.of("PATHWISE_CDS", "off", "PATHWISE_OPTS", "-Djava.io.tmpdir=kept");
    Path classes = Path.of("target/test-classes").toAbsolutePath();

    Outcome outcome =
        Outcome.ofProcess(folder, environment, "sh", "-c", script, "sh", plugin, classes);

    assertThat(outcome.status()).as(outcome.err()).isEqualTo(128 + 15);
    assertThat(kept.toFile().list()).containsExactlyInAnyOrder("baseline", "sarif");
    assertThat(kept.resolve("baseline")).hasContent(baseline);
    assertThat(kept.resolve("sarif")).hasContent("earlier");
  }

  @Test
  void aWrongJavaHomeGivesStatusTwo() {
    Outcome outcome =
        Outcome.ofProcess(folder, Map.of("JAVA_HOME", folder.toString()), link, "rules");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("JAVA_HOME");
  }
}
