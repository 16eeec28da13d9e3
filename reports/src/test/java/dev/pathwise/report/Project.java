package dev.pathwise.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Flow;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Rule;
import dev.pathwise.finding.Step;
import dev.pathwise.report.source.SourceSet;
import dev.pathwise.report.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A repository of modules on disk. A comment {@code // bug METHOD SUBJECT} plants a finding. */
public final class Project {
  public static final String NULL = "null-dereference";
  public static final ImmutableList<Rule> RULES =
      ImmutableList.of(
          rule(NULL, 476, Rule.Category.BUG),
          rule("lock-order", 833, Rule.Category.BUG),
          rule("sql-injection", 89, Rule.Category.SECURITY),
          rule("unlock-order", 667, Rule.Category.OPTIONAL));
  private static final Pattern BUG = Pattern.compile("bug (\\S+) (\\S+)(?: in (\\S+))?");

  private final Path root;

  public Project(Path root) {
    this.root = root;
  }

  private static Rule rule(String id, int cwe, Rule.Category category) {
    String description = "A long description of `" + id + "`. ";
    return new Rule(id, "Finds " + id, description.repeat(40), cwe, category, "bad();", "good();");
  }

  public Path classes(String module) {
    return root.resolve(module + "/target/classes");
  }

  public Path write(String path, String text) throws IOException {
    return write(path, text.getBytes(UTF_8));
  }

  public Path write(String path, byte[] bytes) throws IOException {
    Path file = root.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes);
  }

  /** Writes and compiles {@code acme.App}, whose members start on line 2. */
  public List<Finding> build(String module, String members) throws IOException {
    String text = "package acme; class App {\n" + members + "\n}\n";
    Path file = write(module + "/src/acme/App.java", text);
    String classes = Files.createDirectories(classes(module)).toString();
    String[] arguments = {
      "-proc:none", "-encoding", "UTF-8", "-cp", classes, "-d", classes, file.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments)).isZero();
    return planted(module, "App.java", text);
  }

  public List<Finding> planted(String module, String fileName, String text) {
    List<Finding> findings = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher bug = BUG.matcher(lines.get(i));
      if (bug.find()) {
        String className = "acme." + Objects.requireNonNullElse(bug.group(3), "App");
        Place place =
            new Place(classes(module).toString(), className, fileName, bug.group(1), i + 1);
        findings.add(finding(place, bug.group(2)));
      }
    }
    return findings;
  }

  /** A line of {@code acme.App.run}. */
  public Place place(String module, int line) {
    return new Place(classes(module).toString(), "acme.App", "App.java", "run", line);
  }

  public static Finding finding(Place place, String subject) {
    return finding(place, subject, Confidence.HIGH, "`" + subject + "` is null");
  }

  public static Finding finding(
      Place place, String subject, Confidence confidence, String message) {
    Flow flow = new Flow("", List.of(new Step(place, 0, message, List.of())));
    return new Finding(
        NULL, confidence, "it is assigned null", message, place, subject, List.of(flow));
  }

  public static Finding withFlows(Finding finding, Flow... flows) {
    return new Finding(
        finding.rule(),
        finding.confidence(),
        finding.reason(),
        finding.message(),
        finding.place(),
        finding.subject(),
        List.of(flows));
  }

  public static Step step(Place place, int depth, String message) {
    return new Step(place, depth, message, List.of());
  }

  public Sources sources(String... modules) {
    return new Sources(
        root,
        Stream.of(modules)
            .map(
                module ->
                    new SourceSet(classes(module), List.of(root.resolve(module + "/src")), UTF_8))
            .toList());
  }

  public Sources withoutSources(String... modules) {
    return new Sources(
        root,
        Stream.of(modules)
            .map(module -> new SourceSet(classes(module), List.of(), UTF_8))
            .toList());
  }

  /** A report on the module {@code app}. */
  public Report report(List<Finding> findings, Problem... problems) {
    return new Report(
        "1.2.3", RULES, findings, List.of(problems), 7, Report.Hidden.NONE, sources("app"));
  }

  public static List<Integer> lines(List<Finding> findings) {
    return findings.stream().map(finding -> finding.place().line()).toList();
  }
}
