package dev.pathwise.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.finding.InputException;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.LoweringException;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * Damaged copies of Pathwise's own classes end in a sound body or a named problem, and nothing
 * else.
 */
@Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MutationTest {
  private static final int ROUNDS = Integer.getInteger("pathwise.mutants", 900);

  private final Random random = new Random(1);
  private int lowered;
  private int refused;

  @TempDir Path root;

  @Test
  void damagedClassesAreNamedOrLowered() throws Exception {
    List<byte[]> originals = new ArrayList<>();
    try (Stream<Path> files = Files.walk(ownClasses().resolve("dev/pathwise/frontend"))) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        originals.add(Files.readAllBytes(file));
      }
    }
    for (int round = 0; round < ROUNDS; round++) {
      exercise(
          Files.write(
              root.resolve("Mutant.class"),
              mutate(originals.get(random.nextInt(originals.size())))));
    }
    assertThat(lowered).isGreaterThan(ROUNDS);
    assertThat(refused).isPositive();
  }

  @Test
  void damagedArchivesAreNamedOrRead() throws Exception {
    byte[] inner =
        Fixture.zip(
            Map.of(
                "p/A.class",
                Fixture.returning("p/A", 1),
                "p/B.class",
                Fixture.returning("p/B", 1)));
    for (int round = 0; round < ROUNDS / 3; round++) {
      byte[] archive =
          switch (round % 3) {
            case 0 -> mutate(inner);
            case 1 -> Fixture.zip(Map.of("inner.jar", mutate(inner)));
            default -> mutate(Fixture.zip(Map.of("inner.jar", inner)));
          };
      Path file = Files.write(root.resolve("Mutant" + round + ".jar"), archive);
      exercise(file);
      Files.delete(file);
    }
    assertThat(lowered).isPositive();
    assertThat(refused).isPositive();
  }

  @Test
  void undamagedClassesAreAllLowered() throws URISyntaxException {
    exercise(ownClasses());
    assertThat(lowered).isGreaterThan(500);
    assertThat(refused).isZero();
  }

  private static Path ownClasses() throws URISyntaxException {
    return Path.of(Program.class.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private byte[] mutate(byte[] original) {
    if (random.nextInt(20) == 0) {
      return Arrays.copyOf(original, random.nextInt(original.length));
    }
    byte[] bytes = original.clone();
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      // Code and directories lie toward the end.
      int at = Math.max(random.nextInt(bytes.length), random.nextInt(bytes.length));
      bytes[at] =
          (byte) (random.nextBoolean() ? random.nextInt(256) : bytes[at] + random.nextInt(5) - 2);
    }
    return bytes;
  }

  private void exercise(Path input) {
    try (Loaded loaded = ProgramLoader.load(List.of(input), List.of(), 1)) {
      Program program = loaded.program();
      program.missingClasses();
      for (ClassInfo type : program.targets()) {
        type.fields().forEach(program::usage);
        type.methods().forEach(method -> exercise(program, method));
      }
    } catch (InputException e) {
      assertThat(e).hasMessageContaining("Mutant");
      refused++;
    }
  }

  private void exercise(Program program, MethodInfo method) {
    program.usage(method);
    method.calls().forEach(call -> program.implementations(call.method(), 4));
    if (method.hasCode()) {
      try {
        BodyRules.check(program.body(method));
        lowered++;
      } catch (LoweringException e) {
        assertThat(e).hasMessageContaining(method.ref().name());
        refused++;
      }
    }
  }
}
