package dev.pathwise.report.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import dev.pathwise.report.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitLabReportTest {
  @Test
  void everyFindingHasGitLabsFieldsAndItsOwnFingerprint(@TempDir Path root) throws IOException {
    Project project = new Project(root);
    String text = "s.trim(); // bug run s\ns.trim(); // bug run s\n";
    project.write("app/src/acme/App.java", text);
    Path file = root.resolve("quality.json");
    ReportFormat.GITLAB.write(project.report(project.planted("app", "App.java", text)), file);

    JsonArray issues = JsonParser.parseString(Files.readString(file)).getAsJsonArray();
    assertThat(
            issues.asList().stream()
                .map(issue -> issue.getAsJsonObject().remove("fingerprint"))
                .toList())
        .hasSize(2)
        .doesNotContainNull()
        .doesNotHaveDuplicates();
    assertThat(issues.get(1))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"description": "`s` is null", "check_name": "null-dereference", "severity": "critical",
                 "location": {"path": "app/src/acme/App.java", "lines": {"begin": 2}}}
                """));
  }
}
