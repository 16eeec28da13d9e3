package dev.pathwise.checkers;

import dev.pathwise.testkit.CheckerTester;
import java.util.List;
import java.nio.file.Path;
import dev.pathwise.testkit.Source;
import java.util.stream.Stream;

import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * One test for each file under the resource folder {@code cases}. {@code -Dcases=FOLDER} runs
 * another folder instead.
 */
class CasesTest {
  @TestFactory
  Stream<DynamicTest> everyCaseGetsTheFindingsThatItMarks() {
    String folder = System.getProperty("cases");
    List<Source> cases = folder == null ? Source.resources("cases") : Source.files(Path.of(folder));
    return CheckerTester.ofServices().analyze(cases).tests();
  }
}
