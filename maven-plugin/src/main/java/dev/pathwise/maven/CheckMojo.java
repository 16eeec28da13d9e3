package dev.pathwise.maven;

import dev.pathwise.finding.Finding;
import dev.pathwise.report.format.ReportFormat;
import dev.pathwise.report.format.TextReport;
import dev.pathwise.run.ScanOptions;
import dev.pathwise.run.ScanResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Scans all the modules of the build together, writes the reports, and fails on findings. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends ScanMojo {
  /** The SARIF report. The default is target/pathwise/pathwise.sarif. */
  @Parameter(property = "pathwise.sarif")
  private @Nullable String sarif;

  /** The HTML report. The default is target/pathwise/pathwise.html. */
  @Parameter(property = "pathwise.html")
  private @Nullable String html;

  /** A GitLab Code Quality report to write. */
  @Parameter(property = "pathwise.gitlab")
  private @Nullable String gitlab;

  /** Reports only the findings with a step on a line changed since this Git ref. */
  @Parameter(property = "pathwise.since")
  private @Nullable String since;

  @Override
  boolean cannotWait() {
    return Deployment.followsAtOnce(session, module);
  }

  @Override
  void configure(ScanOptions options) {
    Path accepted = baselineFile();
    options
        .baseline(baseline != null || Files.exists(accepted) ? accepted : null)
        .since(since)
        .report(ReportFormat.SARIF, output(sarif, "pathwise.sarif"))
        .report(ReportFormat.HTML, htmlFile())
        .report(ReportFormat.GITLAB, gitlab == null ? null : fromTop(gitlab));
  }

  @Override
  void conclude(ScanResult result, boolean allModules) throws MojoFailureException {
    if (!allModules && result.status() == ScanResult.Status.CLEAN) {
      getLog().info("Pathwise found nothing that keeps this module from being deployed.");
      return;
    }
    TextReport text = new TextReport(result.report(), TextReport.Style.MAVEN);
    for (Finding finding : result.report().findings()) {
      List<String> lines = text.finding(finding);
      if (result.fails(finding)) {
        getLog().error(lines.get(0));
      } else {
        getLog().warn(lines.get(0));
      }
      lines.subList(1, lines.size()).forEach(getLog()::info);
    }
    logOutcome(result);
    if (result.status() == ScanResult.Status.FINDINGS) {
      throw new MojoFailureException(verdict(result.failing(), allModules));
    }
  }

  private String verdict(int findings, boolean allModules) {
    return "Pathwise has "
        + findings
        + (findings == 1 ? " finding" : " findings")
        + (allModules
            ? " in the whole build"
            : " in the modules built so far, and stops the deployment")
        + "; see above or "
        + htmlFile()
        + ". To accept "
        + (findings == 1 ? "it" : "them")
        + " for now, run `mvn compile dev.pathwise:pathwise-maven-plugin:baseline`.";
  }

  private Path htmlFile() {
    return output(html, "pathwise.html");
  }
}
