package dev.pathwise.report.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pathwise.finding.InputException;
import dev.pathwise.report.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Runs the user's git, for queries only. */
final class Git {
  /** What one command printed; {@code errors} is the first line of its error output. */
  record Answer(boolean succeeded, String output, String errors) {}

  private final Path folder;

  Git(Path folder) {
    this.folder = folder;
  }

  /** The output of a command that has to succeed. */
  String output(String... arguments) {
    Answer answer = ask(arguments);
    if (!answer.succeeded()) {
      throw new InputException(
          "git " + arguments[0] + " failed in " + folder + ": " + answer.errors());
    }
    return answer.output();
  }

  Answer ask(String... arguments) {
    List<String> command =
        new ArrayList<>(List.of("git", "--no-optional-locks", "-c", "core.quotePath=false"));
    Collections.addAll(command, arguments);
    try {
      ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
      // It would override --unified.
      builder.environment().remove("GIT_DIFF_OPTS");
      Process process = builder.start();
      process.getOutputStream().close();
      CompletableFuture<String> errors =
          CompletableFuture.supplyAsync(
              () -> text(process.getErrorStream()), task -> new Thread(task).start());
      String output = text(process.getInputStream());
      String firstError = Printable.of(errors.join().lines().findFirst().orElse(""));
      return new Answer(process.waitFor() == 0, output, firstError);
    } catch (IOException | UncheckedIOException e) {
      throw new InputException("finding the changed lines needs git: " + e.getMessage(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InputException("interrupted while waiting for git", e);
    }
  }

  private static String text(InputStream stream) {
    try (stream) {
      return new String(stream.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
