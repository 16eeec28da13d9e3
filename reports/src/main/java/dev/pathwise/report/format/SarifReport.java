package dev.pathwise.report.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import com.google.common.io.CountingOutputStream;
import com.google.gson.stream.JsonWriter;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Rule;
import dev.pathwise.report.Report;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.output.StringBuilderWriter;

/** A SARIF log of one run, cut down to the most certain findings if it is past the limits. */
final class SarifReport {
  private static final String SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

  /** The most results, flow steps in one result, and gzipped bytes. */
  record Limits(int results, int steps, int gzippedBytes) {
    static final Limits GITHUB = new Limits(5_000, 1_000, 10_000_000);
  }

  private final Report report;
  private final Limits limits;

  SarifReport(Report report, Limits limits) {
    this.report = report;
    this.limits = limits;
  }

  /** The log's text. What was cut is told in it, and added to {@code cuts}. */
  String render(List<Problem> cuts) throws IOException {
    int count = Math.min(report.findings().size(), limits.results());
    while (true) {
      List<Finding> kept = mostCertain(count);
      List<Problem> warnings = cutsFor(kept);
      String log = log(kept, warnings);
      long size = log.length() < limits.gzippedBytes() / 3 ? 0 : gzippedSize(log);
      if (size <= limits.gzippedBytes() || count == 0) {
        cuts.addAll(warnings);
        return log;
      }
      count = (int) (0.9 * count * limits.gzippedBytes() / size);
    }
  }

  private List<Finding> mostCertain(int count) {
    if (count == report.findings().size()) {
      return report.findings();
    }
    List<Finding> sorted = new ArrayList<>(report.findings());
    sorted.sort(Comparator.comparing(Finding::confidence).reversed());
    return sorted.subList(0, count);
  }

  private List<Problem> cutsFor(List<Finding> kept) {
    List<Problem> cuts = new ArrayList<>();
    int total = report.findings().size();
    if (kept.size() < total) {
      cuts.add(cut("holds the " + kept.size() + " most certain of " + total + " findings"));
    }
    int shortened = 0;
    for (Finding finding : kept) {
      shortened += SarifResults.stepsIn(finding) > limits.steps() ? 1 : 0;
    }
    if (shortened > 0) {
      cuts.add(cut("leaves out the middle of the path of " + Summary.count(shortened, "finding")));
    }
    return cuts;
  }

  private static Problem cut(String what) {
    return new Problem(
        Problem.Level.WARNING, "", "the SARIF report " + what + ", to fit GitHub's limits");
  }

  private static long gzippedSize(String log) throws IOException {
    CountingOutputStream counter = new CountingOutputStream(OutputStream.nullOutputStream());
    try (OutputStream gzip = new GZIPOutputStream(counter)) {
      gzip.write(log.getBytes(UTF_8));
    }
    return counter.getCount();
  }

  private String log(List<Finding> findings, List<Problem> cuts) throws IOException {
    Writer text = new StringBuilderWriter();
    JsonWriter json = new JsonWriter(text);
    json.beginObject().name("$schema").value(SCHEMA).name("version").value("2.1.0");
    json.name("runs").beginArray().beginObject();
    json.name("tool").beginObject().name("driver").beginObject();
    json.name("name").value("Pathwise").name("semanticVersion").value(report.version());
    json.name("version").value(report.version());
    json.name("rules").beginArray();
    for (Rule rule : report.rules()) {
      SarifRules.write(json, rule);
    }
    json.endArray().endObject().endObject();
    writeInvocation(json, Iterables.concat(report.problems(), cuts));
    json.name("columnKind").value("utf16CodeUnits");
    json.name("results").beginArray();
    SarifResults results = new SarifResults(json, report, limits.steps());
    for (Finding finding : findings) {
      results.write(finding);
    }
    json.endArray().endObject().endArray().endObject();
    return text.append('\n').toString();
  }

  private static void writeInvocation(JsonWriter json, Iterable<Problem> problems)
      throws IOException {
    boolean complete = true;
    json.name("invocations").beginArray().beginObject();
    json.name("toolExecutionNotifications").beginArray();
    for (Problem problem : problems) {
      complete &= problem.level() != Problem.Level.ERROR;
      json.beginObject().name("level").value(Ascii.toLowerCase(problem.level().name()));
      SarifResults.writeMessage(json, problem.message());
      if (!problem.className().isEmpty()) {
        json.name("locations").beginArray().beginObject();
        SarifResults.writeLogicalLocation(json, problem.className(), "type");
        json.endObject().endArray();
      }
      json.endObject();
    }
    json.endArray().name("executionSuccessful").value(complete).endObject().endArray();
  }
}
