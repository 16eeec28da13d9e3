package dev.pathwise.report.format;

import com.google.common.base.Ascii;
import com.google.gson.stream.JsonWriter;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Flow;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Rule;
import dev.pathwise.finding.Step;
import dev.pathwise.report.Printable;
import dev.pathwise.report.Report;
import dev.pathwise.report.source.Location;
import dev.pathwise.report.source.SourceFile;
import dev.pathwise.report.source.Sources;
import java.io.IOException;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.apache.commons.io.output.StringBuilderWriter;

/** The JSON that the HTML report's script reads. It is safe inside a script element. */
final class HtmlData {
  private final Writer text = new StringBuilderWriter();
  private final JsonWriter json = new JsonWriter(text);
  private final Sources sources;
  private final Fingerprints fingerprints = new Fingerprints();
  private final Map<String, Excerpt> excerpts = new LinkedHashMap<>();

  private HtmlData(Sources sources) {
    this.sources = sources;
    json.setHtmlSafe(true);
  }

  static String of(Report report) throws IOException {
    HtmlData data = new HtmlData(report.sources());
    data.writeReport(report);
    return data.text.toString();
  }

  private void writeReport(Report report) throws IOException {
    json.beginObject().name("version").value(report.version());
    json.name("summary").value(Summary.of(report));
    json.name("rules").beginArray();
    for (Rule rule : report.rules()) {
      json.beginObject().name("id").value(rule.id()).name("summary").value(rule.summary());
      json.name("description").value(rule.description()).name("cwe").value(rule.cwe());
      json.name("bad").value(rule.badExample()).name("good").value(rule.goodExample()).endObject();
    }
    json.endArray().name("problems").beginArray();
    for (Problem problem : report.problems()) {
      json.beginObject().name("level").value(Ascii.toLowerCase(problem.level().name()));
      writeText("message", problem.message());
      json.endObject();
    }
    json.endArray().name("findings").beginArray();
    for (Finding finding : report.findings()) {
      writeFinding(finding);
    }
    json.endArray().name("files").beginArray();
    for (Excerpt excerpt : excerpts.values()) {
      excerpt.write(json);
    }
    json.endArray().endObject();
  }

  private void writeFinding(Finding finding) throws IOException {
    Location location = sources.locate(finding.place());
    json.beginObject().name("id").value(fingerprints.next(finding, location));
    json.name("rule").value(finding.rule()).name("confidence").value(finding.confidence().label());
    writeText("reason", finding.reason());
    writeText("message", finding.message());
    writePlace(finding.place());
    Location.Columns columns = location.columns(finding.subject());
    if (columns != null) {
      json.name("start").value(columns.start() - 1).name("end").value(columns.end() - 1);
    }
    json.name("flows").beginArray();
    for (Flow flow : finding.flows()) {
      json.beginObject();
      writeText("title", flow.title());
      json.name("steps").beginArray();
      for (Step step : flow.steps()) {
        writeStep(step);
      }
      json.endArray().endObject();
    }
    json.endArray().endObject();
  }

  private void writeStep(Step step) throws IOException {
    json.beginObject().name("depth").value(step.depth());
    writePlace(step.place());
    writeText("message", step.message());
    json.name("facts").beginArray();
    for (String fact : step.facts()) {
      json.value(Printable.of(fact));
    }
    json.endArray().endObject();
  }

  private void writePlace(Place place) throws IOException {
    Location location = sources.locate(place);
    SourceFile source = location.source();
    Excerpt excerpt =
        excerpts.computeIfAbsent(
            source == null ? location.path() : source.file().toString(),
            key -> new Excerpt(excerpts.size(), location.path(), source));
    excerpt.include(location.line());
    json.name("file").value(excerpt.index()).name("line").value(location.line());
    String className = place.className();
    writeText("method", className.substring(className.lastIndexOf('.') + 1) + "." + place.method());
  }

  private void writeText(String name, String value) throws IOException {
    json.name(name).value(Printable.of(value));
  }
}
