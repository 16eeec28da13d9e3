package dev.pathwise.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.finding.Confidence;
import dev.pathwise.testkit.CheckerTester;
import dev.pathwise.testkit.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the scan cannot see of a dependency is not held against the code that uses it. */
class UnseenCodeTest {
  @Test
  void aStubInADependencyStandsForItsOverrides() {
    Source node =
        new Source(
            "Node.java",
            """
            public abstract class Node {
              public String text() { return null; }
              public final String comment() { return null; }
            }
            """);

    CheckerTester.ofServices()
        .withLibrary(List.of(node))
        .check(
            """
            public class Reader {
              public int width(Node node, String fallback) {
                int width = node.text().length();
                if (fallback == null) {
                  return fallback.length(); // expect: null-dereference
                }
                return width;
              }

              public int commentWidth(Node node) {
                return node.comment().length(); // expect: null-dereference
              }
            }
            """);
  }

  @Test
  void aMissingMethodThatIsGivenAFailedTestMayThrow(@TempDir Path folder) throws IOException {
    CachedProject project = new CachedProject(folder);
    project.compile(
        """
        class Checks { static void that(boolean holds) {} static void note(int level) {} }
        class Widths {
          public int checked(String text) { Checks.that(text != null); return text.length(); }
          public int noted(String text) { Checks.note(text == null ? 0 : 1); return text.length(); }
        }
        """);
    Files.delete(project.classes.resolve("Checks.class"));

    assertThat(project.scan().findings())
        .filteredOn(finding -> finding.confidence() != Confidence.LOW)
        .extracting(finding -> finding.place().method())
        .containsExactly("noted");
  }
}
