package dev.pathwise.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pathwise.checker.CallMatcher;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckerTesterTest {
  /** Reports {@code exit} surely, and methods tagged {@code suspect} with low confidence. */
  private static final class ExitChecker implements Checker {
    private static final Rule RULE = new Rule("exit", "Exit", "", 382, Rule.Category.BUG, "", "");

    @Override
    public List<Rule> rules() {
      return List.of(RULE);
    }

    @Override
    public void register(Subscriptions on) {
      on.beforeCall(
          CallMatcher.method("java.lang.System", "exit"),
          (call, context) -> context.report(RULE, Confidence.HIGH, "it is plain", "the JVM ends"));
      on.beforeCall(
          CallMatcher.method("java.lang.System", "gc").or(CallMatcher.tagged("suspect")),
          (call, context) -> context.report(RULE, Confidence.LOW, "a hunch", "the JVM may end"));
      on.beforeCall(
          CallMatcher.method("java.lang.Thread", "dumpStack"),
          (call, context) -> {
            throw new IllegalStateException("broken");
          });
    }
  }

  private final CheckerTester tester = CheckerTester.of(new ExitChecker());
  @TempDir Path folder;

  private void check(String statements) {
    tester.check("package a; public class Job { void run(boolean b) {\n" + statements + "\n}}");
  }

  @Test
  void anUnmarkedFindingFailsWithItsPlaceMessageAndCode() {
    check("System.exit(1); // expect: exit");
    assertThatThrownBy(() -> check("System.exit(1);"))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith(
            """
            Source1.java:2: unexpected exit: the JVM ends; it is of high confidence (it is plain)
                System.exit(1);
            """);
  }

  @Test
  void aMarkerWithNoFindingFails() {
    assertThatThrownBy(() -> check("b = !b; // expect: exit"))
        .hasMessageStartingWith("Source1.java:2: expected exit, but it is not reported");
  }

  @Test
  void aLowFindingNeedsNoMarkerAndMeetsOnlyItsOwn() {
    check("System.gc();");
    check("System.gc(); // expect-low: exit");
    assertThatThrownBy(() -> check("System.gc(); // expect: exit"))
        .hasMessageContaining("expected exit, but it is of low confidence (a hunch)");
    assertThatThrownBy(() -> check("System.exit(1); // expect-low: exit"))
        .hasMessageContaining("expected exit at low confidence, but it is of high confidence");
  }

  @Test
  void oneOfTheAlternativeLinesIsEnough() {
    check("b = !b; // expect-one: exit\nSystem.exit(1); // expect-one: exit");
    assertThatThrownBy(() -> check("b = !b; // expect-one: exit\nb = !b; // expect-one: exit"))
        .hasMessageContaining("expected exit on one of lines [2, 3]");
  }

  @Test
  void aMisspeltMarkerIsNotIgnored() {
    assertThatThrownBy(() -> check("// expect-any: exit"))
        .hasMessageContaining("Source1.java:2")
        .hasMessageContaining("not expect-any");
    assertThatThrownBy(() -> tester.enable("exits")).hasMessage("no checker has the rule exits");
  }

  @Test
  void aCheckerThatThrowsFailsTheTest() {
    assertThatThrownBy(() -> check("Thread.dumpStack();"))
        .hasMessageContainingAll("ExitChecker failed in a.Job.run", "broken");
  }

  @Test
  void aCompileErrorNamesItsLine() {
    assertThatThrownBy(() -> check("missing();"))
        .hasMessageContainingAll("do not compile", "Source1.java:2");
  }

  @Test
  void modelsApplyAndALibraryIsNotReportedOn() throws IOException {
    Path models = folder.resolve("host.models");
    Files.writeString(models, "pathwise-models 1\nclass lib.Host\n  stop: tag suspect\n");
    String host =
        "package lib; public class Host { public void stop() {} void end() { System.exit(0); } }";
    tester.withModels(models).withLibrary(List.of(new Source("Host.java", host)));
    check("new lib.Host().stop(); // expect-low: exit");
  }

  @Test
  void eachFileOfAFolderIsATestOfItsOwn() throws Throwable {
    Files.writeString(
        folder.resolve("Marked file.java"),
        "\uFEFFclass Size { /* Größe */\r\n\r\n void m() { System.exit(1); } //Expect :exit\r\n}\r\n");
    Files.writeString(
        folder.resolve("Unmarked.java"),
        "class Outer { class Inner { void m() { System.exit(1); } } }");
    List<DynamicTest> tests = tester.analyze(Source.files(folder)).tests().toList();

    assertThat(tests)
        .extracting(DynamicTest::getDisplayName)
        .containsExactly("Marked file.java", "Unmarked.java");
    tests.get(0).getExecutable().execute();
    assertThatThrownBy(tests.get(1).getExecutable()::execute)
        .hasMessageStartingWith("Unmarked.java:1: unexpected exit");
  }

  @Test
  void aMissingResourceOrAnEmptyFolderIsRefused() {
    assertThatThrownBy(() -> Source.resources("absent")).hasMessageContaining("absent");
    assertThatThrownBy(() -> Source.files(folder)).hasMessage("no Java files in " + folder);
  }
}
