package dev.pathwise.maven;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.pathwise.finding.Problem;
import dev.pathwise.report.Report;
import dev.pathwise.report.format.TextReport;
import dev.pathwise.run.Pathwise;
import dev.pathwise.run.ScanOptions;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Lives in the module that is built last, so that it sees the main classes of all the others. */
class SelfScanTest {
  @Test
  void pathwiseFindsNothingInItself() {
    List<Path> libraries =
        Splitter.on(File.pathSeparatorChar)
            .omitEmptyStrings()
            .splitToStream(System.getProperty("java.class.path"))
            .map(Path::of)
            .toList();

    Report report =
        Pathwise.scan(new ScanOptions().paths(List.of(Path.of(".."))).classPath(libraries))
            .report();

    TextReport text = new TextReport(report, TextReport.Style.PLAIN);
    assertThat(report.findings()).map(each -> String.join("\n", text.finding(each))).isEmpty();
    assertThat(report.problems()).filteredOn(each -> each.level() == Problem.Level.ERROR).isEmpty();
    assertThat(report.sources().origins())
        .map(classes -> classes.getName(classes.getNameCount() - 3).toString())
        .contains("core", "checkers", "testkit", "reports", "runner", "cli", "maven-plugin");
  }
}
