package dev.pathwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The script at the root, in an empty checkout whose Maven builds a program that only echoes. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String MAVEN =
      """
      #!/bin/sh
      echo building | tee -a builds
      [ ! -e broken ] || exit 1
      sleep 0.3
      mkdir -p cli/target/unpacked/pathwise-1/bin
      printf '#!/bin/sh\\necho "$1"\\n' >cli/target/unpacked/pathwise-1/bin/pathwise
      chmod +x cli/target/unpacked/pathwise-1/bin/pathwise
      """;

  @TempDir Path folder;
  private Path checkout;
  private Path source;

  @BeforeEach
  void makeCheckout() throws IOException {
    checkout = folder.resolve("my checkout");
    source =
        Files.createFile(
            Files.createDirectories(checkout.resolve("core/src/main")).resolve("A.java"));
    Files.copy(
        Path.of("../pathwise"), checkout.resolve("pathwise"), StandardCopyOption.COPY_ATTRIBUTES);
    assertThat(Files.writeString(folder.resolve("mvn"), MAVEN).toFile().setExecutable(true))
        .isTrue();
  }

  private Outcome launch() {
    return Outcome.ofProcess(
        folder,
        Map.of("PATH", folder + ":" + System.getenv("PATH")),
        checkout.resolve("pathwise"),
        "two words");
  }

  @Test
  void buildsOnceAndAgainAfterASourceIsDeleted() throws IOException {
    assertThat(launch())
        .isEqualTo(new Outcome(0, "two words\n", "pathwise: building with Maven\nbuilding\n"));
    assertThat(launch()).isEqualTo(new Outcome(0, "two words\n", ""));

    Files.delete(source);

    assertThat(launch().err()).contains("building");
  }

  @Test
  void twoFirstRunsShareOneBuild() {
    CompletableFuture<Outcome> other = CompletableFuture.supplyAsync(this::launch);

    assertThat(List.of(launch(), other.join()))
        .extracting(Outcome::out)
        .containsOnly("two words\n");
    assertThat(checkout.resolve("builds")).hasContent("building");
  }

  @Test
  void takesOverTheLockOfARunThatWasKilled() throws IOException {
    String ended = Outcome.ofProcess(folder, Map.of(), "sh", "-c", "echo $$").out().strip();
    Files.createSymbolicLink(
        Files.createDirectories(checkout.resolve("target/launcher")).resolve("lock"),
        Path.of(ended));

    assertThat(launch().status()).isZero();
  }

  @Test
  void aFailedBuildGivesStatusTwoAndIsTriedAgain() throws IOException {
    Path broken = Files.createFile(checkout.resolve("broken"));
    assertThat(launch().status()).isEqualTo(2);

    Files.delete(broken);

    assertThat(launch().status()).isZero();
  }
}
