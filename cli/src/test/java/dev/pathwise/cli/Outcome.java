package dev.pathwise.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** What one run of the command printed, and its exit status. */
record Outcome(int status, String out, String err) {
  /** Runs it in this JVM, with no terminal. */
  static Outcome of(Object... arguments) {
    return on(false, arguments);
  }

  static Outcome on(boolean terminal, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        new Main()
            .run(
                new Terminal(new PrintWriter(out), new PrintWriter(err), terminal, terminal),
                words(arguments));
    return new Outcome(status, out.toString(), err.toString());
  }

  /** Runs a script, with its output in files of a temporary folder. */
  static Outcome ofProcess(Path folder, Map<String, String> environment, Object... command) {
    try {
      Path out = Files.createTempFile(folder, "out", ".txt");
      Path err = Files.createTempFile(folder, "err", ".txt");
      ProcessBuilder builder = new ProcessBuilder(words(command)).directory(folder.toFile());
      builder
          .environment()
          .keySet()
          .removeIf(name -> name.startsWith("PATHWISE_") || name.endsWith("_OPTIONS"));
      builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
      builder.environment().putAll(environment);
      Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
      try {
        assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("ended").isTrue();
      } finally {
        process.destroyForcibly();
      }
      return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String[] words(Object... arguments) {
    return Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
  }
}
