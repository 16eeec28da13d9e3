package dev.pathwise.report.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.pathwise.finding.Place;
import dev.pathwise.report.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SourcesTest {
  @TempDir Path root;
  private Project project;

  @BeforeEach
  void createProject() {
    project = new Project(root);
  }

  private Location locate(String className, String sourceFile) {
    Place place = new Place(project.classes("app").toString(), className, sourceFile, "run", 1);
    return project.sources("app").locate(place);
  }

  @Test
  void filesOfOneNameAreToldApartByModule() throws IOException {
    project.write("a/src/acme/App.java", "first");
    project.write("b/src/acme/App.java", "second");
    Sources sources = project.sources("a", "b");
    assertThat(sources.locate(project.place("a", 1)).text()).isEqualTo("first");
    assertThat(sources.locate(project.place("b", 1)).path()).isEqualTo("b/src/acme/App.java");
    assertThat(sources.locate(project.place("dependency", 1)).source()).isNull();
  }

  @Test
  void aFileOutsideItsPackagesFolderIsFoundByItsPackageClause() throws IOException {
    project.write("app/src/a/Util.kt", "/* /* nested */ package acme.web */ package acme.db");
    project.write("app/src/b/Util.kt", "@file:JvmName(\"U\")\npackage acme.`web`\nimport a.b");
    project.write("app/src/Job.scala", "package acme\npackage jobs\nobject Job { a.b }");
    project.write("app/src/package.scala", "package acme\npackage object jobs { a.b }");
    assertThat(locate("acme.web.U", "Util.kt").path()).isEqualTo("app/src/b/Util.kt");
    assertThat(locate("acme.jobs.Job$", "Job.scala").path()).isEqualTo("app/src/Job.scala");
    assertThat(locate("acme.jobs.package$", "package.scala").source()).isNotNull();
    assertThat(locate("acme.other.U", "Util.kt").source()).isNull();
  }

  @Test
  void withoutSourceThePathIsThePackagePathAndTheFileName() {
    assertThat(locate("acme.UtilKt", "Util.kt").path()).isEqualTo("acme/Util.kt");
    assertThat(locate("acme.Outer$Inner", "").path()).isEqualTo("acme/Outer.java");
    assertThat(locate("Top", "..").path()).isEqualTo("Top.java");
  }

  @Test
  void aSourceOutsideTheRepositoryHasItsPackagePath() throws IOException {
    project.write("app/src/acme/App.java", "package acme;");
    SourceSet set = new SourceSet(project.classes("app"), List.of(root.resolve("app/src")), UTF_8);
    Location location =
        new Sources(root.resolve("repository"), List.of(set)).locate(project.place("app", 1));
    assertThat(location.path()).isEqualTo("acme/App.java");
    assertThat(location.text()).isEqualTo("package acme;");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aClassCannotNameAFileOutsideTheSourceRoots() throws IOException {
    Path outside = project.write("app/Outside.java", "package acme;");
    project.write("app/src/acme/local.properties", "key=value");
    Files.createSymbolicLink(root.resolve("app/src/acme/Link.java"), outside);
    for (String name :
        List.of(
            "../../Outside.java",
            "..\\..\\Outside.java",
            outside.toString(),
            "Link.java",
            "local.properties",
            "a\0.java")) {
      assertThat(locate("acme.App", name).source()).as(name).isNull();
      assertThat(locate("acme.App", name).path()).startsWith("acme/").doesNotContain("..");
    }
    assertThat(locate("../.App", "Outside.java").source()).isNull();
    assertThat(locate(outside.getParent() + ".App", "Outside.java").source()).isNull();
  }

  @Test
  void aFileReadsTheSameHoweverItWasSaved() throws IOException {
    String text = "// é\n\nrun();\n";
    for (byte[] saved :
        List.of(
            text.replace("\n", "\r\n").getBytes(UTF_8),
            text.replace('\n', '\r').getBytes(UTF_8),
            ("\ufeff" + text).getBytes(UTF_8),
            ("\ufeff" + text).getBytes(UTF_16LE),
            text.getBytes(UTF_16))) {
      project.write("app/src/acme/App.java", saved);
      assertThat(locate("acme.App", "App.java").source().text()).isEqualTo(text);
    }
  }

  @Test
  void theWrongEncodingSpoilsOnlyTheCharactersConcerned() throws IOException {
    project.write("app/src/acme/App.java", "run(); // é".getBytes(ISO_8859_1));
    assertThat(locate("acme.App", "App.java").text()).isEqualTo("run(); // \ufffd");
    SourceSet set =
        new SourceSet(project.classes("app"), List.of(root.resolve("app/src")), ISO_8859_1);
    assertThat(new Sources(root, List.of(set)).locate(project.place("app", 1)).text())
        .isEqualTo("run(); // é");
  }

  @Test
  void columnsAreThoseOfTheSubjectWhereItIsUsed() throws IOException {
    project.write("app/src/acme/App.java", "  if (s == null) log(\"s.\", ss, s.trim()); // s.\n");
    Location location = locate("acme.App", "App.java");
    assertThat(location.columns("s")).isEqualTo(new Location.Columns(32, 33));
    assertThat(location.columns("absent")).isEqualTo(new Location.Columns(3, 42));
    assertThat(project.sources("app").locate(project.place("app", 9)).columns("s")).isNull();
  }

  @Test
  void anyTextSplitsIntoTokensThatAreWhereTheySay() {
    Random random = new Random(1);
    List<String> pieces = List.of("\"", "\"\"\"", "'", "\\", "/", "*", "\n", " ", "a", "{", "😀");
    for (int round = 0; round < 5_000; round++) {
      String text =
          random.ints(12, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
      List<String> lines = Splitter.on('\n').splitToList(text);
      StringBuilder joined = new StringBuilder();
      for (Token token : new Lexer(text, round % 2 == 0).tokens()) {
        String first = token.text().lines().findFirst().orElseThrow();
        assertThat(lines.get(token.line() - 1).substring(token.column() - 1)).startsWith(first);
        joined.append(token.text());
      }
      assertThat(joined.toString()).isEqualToIgnoringWhitespace(text);
    }
  }
}
