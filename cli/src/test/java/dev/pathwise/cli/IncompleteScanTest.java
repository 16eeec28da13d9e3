package dev.pathwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Code that was not analysed never passes in silence, and costs no finding in the rest. */
class IncompleteScanTest {
  private static final int MAJOR_VERSION_OFFSET = 6;

  @TempDir Path folder;
  private Path classes;
  private Path odd;

  @BeforeEach
  void compile() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Faulty.java"),
            """
            package app;
            class Faulty { int width() { String name = null; return name.length(); } }
            class Odd { static int twice(int a, int b) { return (a + b) * 0x1234; } }
            """);
    classes = folder.resolve("classes");
    odd = classes.resolve("app/Odd.class");
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    assertThat(
            javac.run(
                System.out, System.err, "-proc:none", "-d", classes.toString(), source.toString()))
        .isZero();
  }

  @Test
  void aClassFromANewerJava() throws IOException {
    byte[] bytes = Files.readAllBytes(odd);
    Files.write(odd, ByteBuffer.wrap(bytes).putShort(MAJOR_VERSION_OFFSET, (short) 144).array());

    assertIsNamedUntilExcluded("Java 100");
  }

  @Test
  void aClassThatIsCutShort() throws IOException {
    Files.write(odd, Arrays.copyOf(Files.readAllBytes(odd), 40));

    assertIsNamedUntilExcluded("damaged");
  }

  @Test
  void aMethodWhoseCodeIsDamaged() throws IOException {
    byte[] bytes = Files.readAllBytes(odd);
    // Turns `sipush 0x1234` into three `pop`s, of a stack that holds one value.
    int push = Bytes.indexOf(bytes, new byte[] {0x11, 0x12, 0x34});
    Arrays.fill(bytes, push, push + 3, (byte) 0x57);
    Files.write(odd, bytes);

    assertIsNamedUntilExcluded("twice");
  }

  @Test
  void aCheckerThatThrows() throws IOException {
    Path plugin = Misbehaving.listedIn(folder.resolve("plugin"), Misbehaving.Throws.class);

    assertIsNamedUntilExcluded(Misbehaving.Throws.class.getName(), "--plugin", plugin);
  }

  private void assertIsNamedUntilExcluded(String cause, Object... options) {
    Path sarif = folder.resolve("out.sarif");
    Path html = folder.resolve("out.html");
    List<Object> command = Lists.newArrayList("scan", classes, "--fail-on", "never");
    Collections.addAll(
        command, "--sarif", sarif, "--html", html, "--cache", folder.resolve("cache"));
    Collections.addAll(command, options);

    Outcome outcome = Outcome.of(command.toArray());

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err())
        .hasLineCount(1)
        .startsWith("pathwise: error: ")
        .contains("Odd", cause);
    assertThat(outcome.out()).contains("[null-dereference]", "could not be analysed");
    assertThat(sarif).content().contains("app/Faulty.java", "Odd");
    assertThat(html).content().contains("app/Faulty.java", "Odd");
    assertThat(Outcome.of(command.toArray())).as("from the cache").isEqualTo(outcome);

    Collections.addAll(command, "--exclude", "app.Odd");
    assertThat(Outcome.of(command.toArray()).status()).isZero();
  }
}
