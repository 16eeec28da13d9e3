package dev.pathwise.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps the code in the manual's page on checkers equal to the sample's. */
class ManualTest {
  private static final Path PAGE = Path.of("..", "docs", "writing-checkers.md");
  private static final Pattern LINKED_LISTING =
      Pattern.compile("\\]\\(([^)]+)\\):\n\n```\\w*\n(.*?)\n```", Pattern.DOTALL);

  private static String read(Path file) throws IOException {
    return String.join("\n", Files.readAllLines(file));
  }

  @Test
  void everyListingIsTheFileThatIsLinkedAboveIt() throws IOException {
    String page = read(PAGE);
    List<MatchResult> listings = LINKED_LISTING.matcher(page).results().toList();
    long fences = page.lines().filter(line -> line.startsWith("```")).count();

    assertThat(listings).isNotEmpty().hasSize((int) fences / 2);
    for (MatchResult listing : listings) {
      assertThat(listing.group(2))
          .as("the listing of %s in %s", listing.group(1), PAGE)
          .isEqualTo(read(PAGE.resolveSibling(listing.group(1))));
    }
  }
}
