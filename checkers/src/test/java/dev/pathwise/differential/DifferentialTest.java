package dev.pathwise.differential;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Checks three properties of generated programs, each run on all of its inputs.
 *
 * <ul>
 *   <li>Within budgets, that is if no method reaches any {@link dev.pathwise.engine.Limit}, each
 *       fault with a planted cause is reported, unless a catch clause takes it.
 *   <li>Within budgets or not, some input triggers each finding of high confidence.
 *   <li>Within budgets, a helper gives the same findings as its body written in place.
 * </ul>
 *
 * <p>{@code -Ddifferential.programs=N} and {@code -Ddifferential.seed=FIRST} run other programs.
 */
class DifferentialTest {
  private static final int PROGRAMS = Integer.getInteger("differential.programs", 300);
  private static final long FIRST_SEED = Long.getLong("differential.seed", 0);
  private static final int COMPILED_TOGETHER = 300;
  private static final int SHRUNK = 5;

  /** Fewer programs than this may well fall short of the usual shares. */
  private static final int SAMPLE = 200;

  @Test
  void findingsAgreeWithWhatTheJvmDoes(@TempDir Path folder) throws ReflectiveOperationException {
    Comparison comparison = new Comparison(folder);
    List<Long> seeds = LongStream.range(FIRST_SEED, FIRST_SEED + PROGRAMS).boxed().toList();
    List<String> disagreements = new ArrayList<>();
    for (List<Long> batch : Lists.partition(seeds, COMPILED_TOGETHER)) {
      List<Program> programs = batch.stream().map(Generator::generate).toList();
      for (Disagreement each : Iterables.concat(comparison.check(programs))) {
        disagreements.add(
            disagreements.size() < SHRUNK
                ? Shrinker.shrink(each, folder).toString()
                : each.headline());
      }
    }
    Multiset<String> figures = comparison.figures();
    figures.forEachEntry((name, count) -> System.out.println(name + ": " + count));

    assertThat(disagreements).withFailMessage(() -> String.join("\n", disagreements)).isEmpty();
    if (PROGRAMS >= SAMPLE) {
      assertThat(figures.count(Comparison.WITHIN_BUDGETS)).isGreaterThan(PROGRAMS * 2 / 3);
      assertThat(figures.count(Comparison.FAULTS)).isGreaterThan(PROGRAMS / 2);
      assertThat(figures.count(Comparison.HIGH)).isGreaterThan(PROGRAMS / 5);
      assertThat(figures.count(Comparison.PAIRS)).isGreaterThan(PROGRAMS / 5);
    }
  }
}
