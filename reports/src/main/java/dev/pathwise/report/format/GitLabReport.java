package dev.pathwise.report.format;

import com.google.gson.stream.JsonWriter;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.report.Printable;
import dev.pathwise.report.Report;
import dev.pathwise.report.source.Location;
import java.io.IOException;
import java.io.Writer;
import org.apache.commons.io.output.StringBuilderWriter;

/** The findings as GitLab's Code Quality widget takes them. */
final class GitLabReport {
  private GitLabReport() {}

  static String render(Report report) throws IOException {
    Writer text = new StringBuilderWriter();
    JsonWriter json = new JsonWriter(text);
    json.setIndent("  ");
    Fingerprints fingerprints = new Fingerprints();
    json.beginArray();
    for (Finding finding : report.findings()) {
      Location location = report.sources().locate(finding.place());
      json.beginObject().name("description").value(Printable.of(finding.message()));
      json.name("check_name").value(finding.rule());
      json.name("fingerprint").value(fingerprints.next(finding, location));
      json.name("severity").value(severity(finding.confidence()));
      json.name("location").beginObject().name("path").value(location.path());
      json.name("lines").beginObject().name("begin").value(Math.max(1, location.line()));
      json.endObject().endObject().endObject();
    }
    json.endArray();
    return text.append('\n').toString();
  }

  private static String severity(Confidence confidence) {
    return switch (confidence) {
      case HIGH -> "critical";
      case MEDIUM -> "major";
      case LOW -> "minor";
    };
  }
}
