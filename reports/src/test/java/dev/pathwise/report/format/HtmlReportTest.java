package dev.pathwise.report.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.pathwise.report.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlReportTest {
  @TempDir Path root;

  private String page(String source, int line, String subject) throws IOException {
    Project project = new Project(root);
    project.write("app/src/acme/App.java", source);
    Path file = root.resolve("report.html");
    ReportFormat.HTML.write(
        project.report(List.of(Project.finding(project.place("app", line), subject))), file);
    return Files.readString(file);
  }

  private static JsonObject firstFile(String page) {
    String data = StringUtils.substringBetween(page, "type=\"application/json\">", "</script>");
    return JsonParser.parseString(data)
        .getAsJsonObject()
        .getAsJsonArray("files")
        .get(0)
        .getAsJsonObject();
  }

  @Test
  void loadsNothingAndRunsOnlyItsOwnScript() throws IOException {
    String page = page("s.trim();", 1, "s");
    String script = StringUtils.substringBetween(page, "<script type=\"module\">", "</script>");
    String hash =
        Base64.getEncoder().encodeToString(Hashing.sha256().hashString(script, UTF_8).asBytes());
    assertThat(page).contains("default-src 'none'", "script-src 'sha256-" + hash + "'");
    assertThat(page)
        .doesNotContain("http:", "https:", " src=", "url(", "innerHTML", root.toString());
  }

  @Test
  void markupInScannedTextStaysData() throws IOException {
    String markup = "</script><!--<img alt='@SCRIPT@ $1'>";
    String page = page(markup, 1, markup);
    assertThat(page).doesNotContain("<img", "<!--");
    assertThat(firstFile(page).getAsJsonObject("lines").get("1").getAsString()).isEqualTo(markup);
  }

  @Test
  void carriesOnlyNearbyLinesAndKnowsWhichAreInAComment() throws IOException {
    JsonObject file =
        firstFile(
            page("/*\n" + "text\n".repeat(97) + "*/ x(\"a\");\n" + "y();\n".repeat(100), 100, "y"));
    assertThat(file.getAsJsonObject("lines").keySet()).hasSize(51).startsWith("75").endsWith("125");
    assertThat(file.getAsJsonObject("spans").get("75").getAsString()).isEqualTo("comment:0:4");
    assertThat(file.getAsJsonObject("spans").get("99").getAsString())
        .isEqualTo("comment:0:2 quoted:5:8");
  }
}
