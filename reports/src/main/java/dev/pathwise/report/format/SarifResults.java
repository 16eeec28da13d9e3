package dev.pathwise.report.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import com.google.gson.stream.JsonWriter;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Flow;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Rule;
import dev.pathwise.finding.Step;
import dev.pathwise.report.Printable;
import dev.pathwise.report.Report;
import dev.pathwise.report.source.Location;
import dev.pathwise.report.source.SourceFile;
import dev.pathwise.report.source.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes findings as the results of one SARIF run. */
final class SarifResults {
  private static final Escaper URI = new PercentEscaper("-._~/", false);

  private final JsonWriter json;
  private final Sources sources;
  private final int maxSteps;
  private final List<String> ruleIds = new ArrayList<>();
  private final Fingerprints fingerprints = new Fingerprints();
  private final Map<Path, LineHashes> lineHashes = new HashMap<>();

  SarifResults(JsonWriter json, Report report, int maxSteps) {
    this.json = json;
    this.sources = report.sources();
    this.maxSteps = maxSteps;
    for (Rule rule : report.rules()) {
      ruleIds.add(rule.id());
    }
  }

  void write(Finding finding) throws IOException {
    json.beginObject().name("ruleId").value(finding.rule());
    if (ruleIds.contains(finding.rule())) {
      json.name("ruleIndex").value(ruleIds.indexOf(finding.rule()));
    }
    json.name("level").value(level(finding.confidence()));
    writeMessage(json, finding.message());
    json.name("locations").beginArray().beginObject();
    writePlace(finding.place(), finding.subject());
    json.endObject().endArray();
    writeFingerprints(finding);
    writeFlows(finding);
    json.name("properties").beginObject();
    json.name("confidence").value(finding.confidence().label());
    json.name("confidenceReason").value(Printable.of(finding.reason()));
    json.endObject().endObject();
  }

  private static String level(Confidence confidence) {
    return switch (confidence) {
      case HIGH -> "error";
      case MEDIUM -> "warning";
      case LOW -> "note";
    };
  }

  private void writePlace(Place place, String subject) throws IOException {
    Location location = sources.locate(place);
    // A class file may hold half of a surrogate pair, which has no encoding in a URI.
    String path = new String(location.path().getBytes(UTF_8), UTF_8);
    json.name("physicalLocation").beginObject();
    json.name("artifactLocation").beginObject().name("uri").value(URI.escape(path)).endObject();
    int line = Math.max(1, location.line());
    json.name("region").beginObject().name("startLine").value(line).name("endLine").value(line);
    Location.Columns columns = location.columns(subject);
    if (columns != null) {
      json.name("startColumn").value(columns.start()).name("endColumn").value(columns.end());
    }
    json.endObject().endObject();
    writeLogicalLocation(json, place.className() + "." + place.method(), "function");
  }

  static void writeLogicalLocation(JsonWriter json, String name, String kind) throws IOException {
    String shown = Printable.of(name);
    json.name("logicalLocations").beginArray().beginObject();
    json.name("name").value(shown.substring(shown.lastIndexOf('.') + 1));
    json.name("fullyQualifiedName").value(shown).name("kind").value(kind);
    json.endObject().endArray();
  }

  private void writeFingerprints(Finding finding) throws IOException {
    Location location = sources.locate(finding.place());
    String identity = fingerprints.next(finding, location);
    SourceFile source = location.source();
    String lineHash =
        source == null
            ? null
            : lineHashes
                .computeIfAbsent(source.file(), file -> new LineHashes(source.textAsUtf8()))
                .of(Math.max(1, location.line()));
    json.name("partialFingerprints").beginObject();
    json.name("primaryLocationLineHash").value(lineHash == null ? identity : lineHash);
    json.name("pathwiseIdentity/v1").value(identity).endObject();
  }

  static int stepsIn(Finding finding) {
    int steps = 0;
    for (Flow flow : finding.flows()) {
      steps += flow.steps().size();
    }
    return steps;
  }

  private void writeFlows(Finding finding) throws IOException {
    int total = stepsIn(finding);
    if (total == 0) {
      return;
    }
    int share = total <= maxSteps ? total : Math.max(1, maxSteps / finding.flows().size());
    json.name("codeFlows").beginArray().beginObject().name("threadFlows").beginArray();
    for (Flow flow : Iterables.limit(finding.flows(), maxSteps)) {
      if (!flow.steps().isEmpty()) {
        writeFlow(flow, share);
      }
    }
    json.endArray().endObject().endArray();
  }

  /** A path with too many steps keeps its start and its end. */
  private void writeFlow(Flow flow, int limit) throws IOException {
    json.beginObject();
    if (!flow.title().isEmpty()) {
      writeMessage(json, flow.title());
    }
    json.name("locations").beginArray();
    int size = flow.steps().size();
    for (int i = 0; i < size; i++) {
      if (i < limit / 2 || size - i <= limit - limit / 2) {
        writeStep(flow.steps().get(i));
      }
    }
    json.endArray().endObject();
  }

  private void writeStep(Step step) throws IOException {
    json.beginObject().name("location").beginObject();
    writePlace(step.place(), "");
    writeMessage(json, step.message());
    json.endObject().name("nestingLevel").value(Math.max(0, step.depth())).endObject();
  }

  /** Escapes SARIF's syntax for links and placeholders, which scanned names may hold. */
  static void writeMessage(JsonWriter json, String text) throws IOException {
    String inert =
        Printable.of(text)
            .replace("\\", "\\\\")
            .replace("[", "\\[")
            .replace("]", "\\]")
            .replace("{", "{{")
            .replace("}", "}}");
    json.name("message").beginObject().name("text").value(inert).endObject();
  }
}
