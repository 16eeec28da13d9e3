package dev.pathwise.report.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Flow;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Rule;
import dev.pathwise.report.Project;
import dev.pathwise.report.Report;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SarifReportTest {
  private static Schema schema;

  @TempDir Path root;
  private Project project;
  private Finding finding;
  private final List<Problem> cuts = new ArrayList<>();

  @BeforeAll
  static void loadSchema() throws IOException {
    String text =
        Resources.toString(Resources.getResource("schema/sarif-schema-2.1.0.json"), UTF_8);
    schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(text);
  }

  @BeforeEach
  void createProject() throws IOException {
    project = new Project(root);
    project.write("app/src/acme/App.java", "String name = null;\n  log(\"😀\", name.length());\n");
    finding = Project.finding(project.place("app", 2), "name");
  }

  private JsonElement log(SarifReport.Limits limits, Report report) throws IOException {
    String text = new SarifReport(report, limits).render(cuts);
    assertThat(schema.validate(text, InputFormat.JSON)).isEmpty();
    return JsonParser.parseString(text);
  }

  private JsonElement run(List<Finding> findings, Problem... problems) throws IOException {
    return at(log(SarifReport.Limits.GITHUB, project.report(findings, problems)), "runs 0");
  }

  private JsonElement result(Finding only) throws IOException {
    return at(run(List.of(only)), "results 0");
  }

  private static JsonElement at(JsonElement start, String path) {
    JsonElement element = start;
    for (String key : Splitter.on(' ').split(path)) {
      element =
          element.isJsonArray()
              ? element.getAsJsonArray().get(Integer.parseInt(key))
              : element.getAsJsonObject().get(key);
    }
    return element;
  }

  private static String text(JsonElement start, String path) {
    return at(start, path).getAsString();
  }

  private static List<String> each(JsonElement start, String array, String path) {
    return at(start, array).getAsJsonArray().asList().stream()
        .map(item -> text(item, path))
        .toList();
  }

  @Test
  void theSchemaRefusesABrokenLog() {
    assertThat(schema.validate("{\"version\":\"2.1.0\",\"runs\":[{}]}", InputFormat.JSON))
        .isNotEmpty();
  }

  @Test
  void hasOneRunAndNothingThatGitHubWouldMisread() throws IOException {
    JsonElement log = log(SarifReport.Limits.GITHUB, project.report(List.of(finding)));
    assertThat(text(log, "version")).isEqualTo("2.1.0");
    assertThat(text(log, "$schema")).endsWith("sarif-2.1.0.json");
    assertThat(each(log, "runs", "tool driver name")).containsExactly("Pathwise");
    assertThat(log.toString())
        .doesNotContain(
            "automationDetails",
            "uriBaseId",
            "originalUriBaseIds",
            "suppressions",
            "baselineState",
            root.toString());
    assertThat(cuts).isEmpty();
  }

  @Test
  void aCleanScanHasEmptyResultsSoThatOldAlertsClose() throws IOException {
    JsonElement run = run(List.of());
    assertThat(at(run, "results").getAsJsonArray()).isEmpty();
    assertThat(text(run, "invocations 0 executionSuccessful")).isEqualTo("true");
  }

  @Test
  void everyRuleHasWhatGitHubShows() throws IOException {
    JsonElement rules = at(run(List.of()), "tool driver rules");
    for (int i = 0; i < Project.RULES.size(); i++) {
      Rule expected = Project.RULES.get(i);
      JsonElement rule = at(rules, Integer.toString(i));
      assertThat(text(rule, "id")).isEqualTo(expected.id());
      assertThat(text(rule, "shortDescription text")).isEqualTo(expected.summary());
      assertThat(text(rule, "fullDescription text")).hasSize(1024);
      assertThat(text(rule, "help text")).contains("bad();", "good();").doesNotContain("```");
      assertThat(text(rule, "help markdown")).contains("```java\nbad();\n```");
      assertThat(text(rule, "properties precision")).isIn("high", "medium");
      assertThat(text(rule, "properties problem.severity")).isIn("error", "warning");
      assertThat(at(rule, "properties security-severity") != null)
          .isEqualTo(expected.category() == Rule.Category.SECURITY);
    }
    assertThat(at(rules, "0 properties tags").toString())
        .isEqualTo("[\"reliability\",\"external/cwe/cwe-476\"]");
    assertThat(at(rules, "2 properties tags").toString())
        .isEqualTo("[\"security\",\"external/cwe/cwe-089\"]");
    assertThat(at(rules, "2 properties security-severity").toString()).isEqualTo("\"8.0\"");
  }

  @Test
  void aResultHasOneLocationOnOneLineWithColumnsInUtf16Units() throws IOException {
    JsonElement result = result(finding);
    assertThat(text(result, "ruleId")).isEqualTo(Project.NULL);
    assertThat(text(result, "ruleIndex")).isEqualTo("0");
    assertThat(each(result, "locations", "physicalLocation artifactLocation uri"))
        .containsExactly("app/src/acme/App.java");
    assertThat(at(result, "locations 0 physicalLocation region"))
        .isEqualTo(JsonParser.parseString("{startLine:2,endLine:2,startColumn:13,endColumn:17}"));
    assertThat(text(result, "locations 0 logicalLocations 0 fullyQualifiedName"))
        .isEqualTo("acme.App.run");
  }

  @Test
  void withoutSourceOrLineTheResultIsStillValidAndItsUriEncoded() throws IOException {
    JsonElement result =
        result(Project.finding(new Place("x.jar", "é.A", "a b#%:\ud800.kt", "run", 0), ""));
    assertThat(text(result, "locations 0 physicalLocation artifactLocation uri"))
        .isEqualTo("%C3%A9/a%20b%23%25%3A%3F.kt");
    assertThat(text(result, "locations 0 physicalLocation region startLine")).isEqualTo("1");
    assertThat(text(result, "partialFingerprints primaryLocationLineHash")).matches("[0-9a-f]+:1");
  }

  @Test
  void eachSideOfADeadlockIsAThreadFlow() throws IOException {
    Flow first = new Flow("Thread 1", List.of(Project.step(project.place("app", 1), 0, "takes a")));
    Flow second =
        new Flow("Thread 2", List.of(Project.step(project.place("app", 2), 1, "takes b")));
    JsonElement result = result(Project.withFlows(finding, first, second));
    assertThat(each(result, "codeFlows 0 threadFlows", "message text"))
        .containsExactly("Thread 1", "Thread 2");
    assertThat(each(result, "codeFlows 0 threadFlows", "locations 0 nestingLevel"))
        .containsExactly("0", "1");
    assertThat(at(result(Project.withFlows(finding, new Flow("", List.of()))), "codeFlows"))
        .isNull();
  }

  @Test
  void theLineHashIsGitHubs() throws IOException {
    assertThat(new LineHashes("").of(1)).isEqualTo("c129715d7a2bc9a3:1");
    assertThat(text(result(finding), "partialFingerprints primaryLocationLineHash"))
        .isEqualTo("db7d62630fc5cd16:1");
    assertThat(new LineHashes("a\r\n\tb c\rd").of(2)).isEqualTo(new LineHashes("a\nbc\nd").of(2));
    LineHashes repeated = new LineHashes("x\n".repeat(60));
    assertThat(repeated.of(3)).isEqualTo(repeated.of(1).replace(":1", ":3"));
  }

  @Test
  void ourOwnFingerprintSurvivesShiftedLines() throws IOException {
    String before = text(result(finding), "partialFingerprints pathwiseIdentity/v1");
    project.write("app/src/acme/App.java", "\n\n\nlog(\"😀\", name.length());\nmore();");
    assertThat(
            text(
                result(Project.finding(project.place("app", 4), "name")),
                "partialFingerprints pathwiseIdentity/v1"))
        .isEqualTo(before);
  }

  @Test
  void linksAndPlaceholdersInMessagesAreEscaped() throws IOException {
    JsonElement result =
        result(Project.finding(finding.place(), "", Confidence.LOW, "\\[a](1) {0} \033"));
    String inert = "\\\\\\[a\\](1) {{0}} \ufffd";
    assertThat(text(result, "message text")).isEqualTo(inert);
    assertThat(text(result, "codeFlows 0 threadFlows 0 locations 0 location message text"))
        .isEqualTo(inert);
  }

  @Test
  void codeThatWasNotAnalysedIsAnErrorNotification() throws IOException {
    JsonElement run =
        run(
            List.of(),
            new Problem(Problem.Level.ERROR, "a.B", "damaged"),
            new Problem(Problem.Level.WARNING, "", "missing"),
            new Problem(Problem.Level.NOTE, "a.C", "budget"));
    assertThat(each(run, "invocations 0 toolExecutionNotifications", "level"))
        .containsExactly("error", "warning", "note");
    assertThat(text(run, "invocations 0 executionSuccessful")).isEqualTo("false");
  }

  @Test
  void pastTheLimitOnResultsTheMostCertainAreKept() throws IOException {
    assertThat(SarifReport.Limits.GITHUB)
        .isEqualTo(new SarifReport.Limits(5_000, 1_000, 10_000_000));
    List<Finding> findings =
        Stream.of(Confidence.values())
            .map(c -> Project.finding(finding.place(), "", c, "m"))
            .toList();
    JsonElement log = log(new SarifReport.Limits(2, 10, 100_000), project.report(findings));
    assertThat(each(log, "runs 0 results", "level")).containsExactly("error", "warning");
    assertThat(cuts)
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("2 most certain of 3");
    assertThat(each(log, "runs 0 invocations 0 toolExecutionNotifications", "message text"))
        .containsExactly(cuts.get(0).message());
  }

  @Test
  void pastTheLimitOnStepsAPathKeepsItsEnds() throws IOException {
    Flow flow =
        new Flow(
            "",
            IntStream.range(0, 9)
                .mapToObj(i -> Project.step(finding.place(), 0, "s" + i))
                .toList());
    JsonElement log =
        log(
            new SarifReport.Limits(9, 3, 100_000),
            project.report(List.of(Project.withFlows(finding, flow))));
    assertThat(
            each(
                log,
                "runs 0 results 0 codeFlows 0 threadFlows 0 locations",
                "location message text"))
        .containsExactly("s0", "s7", "s8");
    assertThat(cuts).hasSize(1);
  }

  @Test
  void pastTheLimitOnSizeResultsAreCutUntilItFits() throws IOException {
    List<Finding> findings =
        new Random(1).longs(300).mapToObj(n -> Project.finding(finding.place(), "v" + n)).toList();
    JsonElement log = log(new SarifReport.Limits(5_000, 10, 5_000), project.report(findings));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(log.toString().getBytes(UTF_8));
    }
    assertThat(bytes.size()).isBetween(3_000, 5_000);
    assertThat(cuts).hasSize(1);
  }
}
