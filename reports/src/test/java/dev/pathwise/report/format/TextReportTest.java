package dev.pathwise.report.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.finding.Flow;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Problem;
import dev.pathwise.report.Project;
import dev.pathwise.report.Report;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextReportTest {
  @TempDir Path root;
  private Project project;

  @BeforeEach
  void createProject() throws IOException {
    project = new Project(root);
    project.write("app/src/acme/App.java", "String name = find();\n\treturn name.length();\n");
  }

  private static String text(Report report, TextReport.Style style) {
    StringWriter text = new StringWriter();
    new TextReport(report, style).write(new PrintWriter(text));
    return text.toString();
  }

  private Report oneFinding() {
    Place library = new Place("lib.jar", "lib.Store", "Store.java", "find", 40);
    Flow flow =
        new Flow(
            "",
            List.of(
                Project.step(library, 1, "`find` returns null"),
                Project.step(project.place("app", 2), 0, "`name` is dereferenced")));
    return project.report(
        List.of(Project.withFlows(Project.finding(project.place("app", 2), "name"), flow)));
  }

  @Test
  void showsThePlaceTheSourceAndThePath() {
    assertThat(text(oneFinding(), TextReport.Style.PLAIN))
        .isEqualTo(
            """
            app/src/acme/App.java:2:9: warning: `name` is null [null-dereference]
                2 | \treturn name.length();
                  | \t       ^~~~
              high confidence: it is assigned null
               1.   Store.java:40: `find` returns null
               2. App.java:2: `name` is dereferenced

            Scanned 7 classes: 1 finding (1 high).
            """);
  }

  @Test
  void colourAddsNothingButColour() {
    String coloured = text(oneFinding(), TextReport.Style.COLOR);
    assertThat(coloured).contains("\033[");
    assertThat(coloured.replaceAll("\033\\[[0-9;]*m", ""))
        .isEqualTo(text(oneFinding(), TextReport.Style.PLAIN));
  }

  @Test
  void mavenGetsThePlaceAsItsCompilerLogsIt() throws IOException {
    assertThat(text(oneFinding(), TextReport.Style.MAVEN))
        .startsWith(root.toRealPath().resolve("app/src/acme/App.java") + ":[2,9] `name` is null");
  }

  @Test
  void withoutSourceTheMethodIsNamed() {
    Report report = project.report(List.of(Project.finding(project.place("jar", 0), "s")));
    assertThat(text(report, TextReport.Style.PLAIN))
        .startsWith("acme/App.java: warning: `s` is null [null-dereference]\n  in acme.App.run\n");
  }

  @Test
  void scannedTextCannotDriveTheTerminal() throws IOException {
    String escapes = "\033[2J\u009b\007\u202e";
    project.write("app/src/acme/App.java", "log(\"" + escapes + "\");");
    Place odd = new Place("", "a" + escapes, escapes + "\r", escapes, 1);
    Report report =
        project.report(
            List.of(
                Project.finding(project.place("app", 1), escapes), Project.finding(odd, "\n::x")));
    assertThat(text(report, TextReport.Style.PLAIN))
        .doesNotContain("\033", "\u009b", "\007", "\u202e", "\r", "\n::");
    assertThat(
            new TextReport(report, TextReport.Style.PLAIN)
                .problem(new Problem(Problem.Level.ERROR, "", "a\033b")))
        .isEqualTo("error: a\ufffdb");
  }

  @Test
  void aLongLineIsCutAroundTheCaret() throws IOException {
    project.write(
        "app/src/acme/App.java", "a(); ".repeat(500) + "name.trim(); " + "b(); ".repeat(500));
    Report report = project.report(List.of(Project.finding(project.place("app", 1), "name")));
    List<String> lines = text(report, TextReport.Style.PLAIN).lines().toList();
    assertThat(lines.get(1)).hasSizeLessThan(180);
    assertThat(lines.get(2).indexOf("^~~~")).isEqualTo(lines.get(1).indexOf("name"));
  }

  @Test
  void theClosingLineCountsWhatWasHiddenAndWhatWasNotAnalysed() {
    List<Problem> problems =
        List.of(
            new Problem(Problem.Level.ERROR, "a.B", "damaged"),
            new Problem(Problem.Level.NOTE, "", "budget"));
    Report report =
        new Report(
            "1",
            List.of(),
            List.of(),
            problems,
            1,
            new Report.Hidden(1, 2, 3, 4),
            project.sources());
    assertThat(text(report, TextReport.Style.PLAIN))
        .isEqualTo(
            "Scanned 1 class: no findings; not shown: 2 in the baseline, 1 suppressed, 3 on unchanged"
                + " lines, 4 of lower confidence; 1 part could not be analysed.\n");
  }
}
