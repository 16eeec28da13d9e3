package dev.pathwise.cli;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.finding.Rule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Third-party checkers that go wrong. */
public abstract class Misbehaving implements Checker {
  /** Makes a folder a plug-in that names the checker. */
  static Path listedIn(Path folder, Class<? extends Checker> checker) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(Checker.class.getName()), checker.getName());
    return folder;
  }

  @Override
  public List<Rule> rules() {
    return List.of(new Rule("misbehaving", "Goes wrong", "", 0, Rule.Category.BUG, "", ""));
  }

  /** Throws in each method that has two arguments. */
  public static final class Throws extends Misbehaving {
    @Override
    public void register(Subscriptions on) {
      on.methodEntry(
          (arguments, context) -> {
            if (arguments.size() == 2) {
              throw new IllegalStateException("out of order");
            }
          });
    }
  }

  /** Makes the file {@code stalled} at the end of the analysis, and waits to be killed. */
  public static final class Stalls extends Misbehaving {
    @Override
    public void register(Subscriptions on) {
      on.endOfProgram(
          program -> {
            try {
              Files.createFile(Path.of("stalled"));
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
            Uninterruptibles.sleepUninterruptibly(Duration.ofMinutes(2));
          });
    }
  }
}
