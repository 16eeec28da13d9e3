package dev.pathwise.report.format;

import dev.pathwise.finding.Problem;
import dev.pathwise.report.OutputFile;
import dev.pathwise.report.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The reports that go to files. */
public enum ReportFormat {
  /** SARIF 2.1.0, as GitHub code scanning takes it. */
  SARIF,
  /** One page that needs no network. */
  HTML,
  /** GitLab's Code Quality format. */
  GITLAB;

  /**
   * Writes the report atomically; throws {@link InputException} if the file cannot be written.
   *
   * @return a warning for each thing that had to be cut to fit the format
   */
  public List<Problem> write(Report report, Path file) {
    List<Problem> cuts = new ArrayList<>();
    OutputFile.write(file, render(report, cuts));
    return cuts;
  }

  private String render(Report report, List<Problem> cuts) {
    try {
      return switch (this) {
        case SARIF -> new SarifReport(report, SarifReport.Limits.GITHUB).render(cuts);
        case HTML -> HtmlReport.render(report);
        case GITLAB -> GitLabReport.render(report);
      };
    } catch (IOException e) {
      throw new UncheckedIOException("cannot render the " + this + " report", e);
    }
  }
}
