package dev.pathwise.report.filter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableSet;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Place;
import dev.pathwise.report.Project;
import dev.pathwise.report.source.SourceSet;
import dev.pathwise.report.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselineTest {
  private static final Coverage ALL = new Coverage(ImmutableSet.of(Project.NULL), name -> false);
  private static final String OLD =
      """
      void run(String s) {
        s.trim(); // bug run s
      }
      """;

  @TempDir Path root;
  private Project project;
  private Path file;

  @BeforeEach
  void createProject() {
    project = new Project(root);
    file = root.resolve("baseline.txt");
  }

  private Sources sources(boolean withSources) {
    return withSources ? project.sources("app") : project.withoutSources("app");
  }

  private Baseline stored(Baseline baseline) {
    baseline.write(file);
    return Baseline.read(file);
  }

  private Baseline baselineOf(String members) throws IOException {
    return stored(Baseline.empty().updated(project.build("app", members), sources(true), ALL));
  }

  private List<Integer> newLines(String before, String after) throws IOException {
    return Project.lines(
        baselineOf(before).newFindings(project.build("app", after), sources(true)));
  }

  @Test
  void versionOneIsWrittenAndReadForGood() throws IOException {
    String versionOne =
        """
        pathwise-baseline 1
        # Findings that do not fail the build. Delete a line to see its finding again.
        # file  class  method  rule  subject  code  count
        app/src/acme/App.java  acme.App  run  null-dereference  s  13feb7d8/b7113c  1
        end
        """;
    baselineOf(OLD);
    assertThat(Files.readString(file)).isEqualTo(versionOne);
    Files.writeString(file, versionOne);
    assertThat(Baseline.read(file).newFindings(project.build("app", OLD), sources(true))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"true,true", "true,false", "false,true", "false,false"})
  void survivesShiftsRenamesAndRenumbering(boolean sourcesBefore, boolean sourcesAfter)
      throws IOException {
    String before =
        """
        int size(String s) { return s.length(); } // bug size s
        void later(String t) {
          Runnable r = () -> t.trim(); // bug lambda$later$0 t
          new Object() { int n = t.length(); }; // bug <init> t in App$1
        }
        """;
    String after =
        """
        void added() { Runnable r = () -> {}; new Object() {}; }

        int length(String s) {return s.length();} // bug length s
        void afterwards(String t) {
              Runnable r = ()->t.trim(); // reformatted, bug lambda$afterwards$1 t
          new Object() { int n = t.length(); }; // bug <init> t in App$2
        }
        """;
    Baseline baseline =
        stored(Baseline.empty().updated(project.build("app", before), sources(sourcesBefore), ALL));
    assertThat(baseline.size()).isEqualTo(3);
    assertThat(baseline.newFindings(project.build("app", after), sources(sourcesAfter))).isEmpty();
  }

  @Test
  void survivesARenamedVariableAndAMovedModule() throws IOException {
    assertThat(newLines(OLD, OLD.replaceAll("\\bs\\b", "name"))).isEmpty();
    Baseline baseline = baselineOf(OLD);
    Files.delete(root.resolve("app/src/acme/App.java"));
    assertThat(baseline.newFindings(project.build("moved", OLD), project.sources("moved")))
        .isEmpty();
  }

  @Test
  void survivesNewWordingConfidenceAndEncoding() throws IOException {
    Baseline baseline = baselineOf(OLD.replace("trim()", "concat(\"é\")"));
    Path source = root.resolve("app/src/acme/App.java");
    Files.writeString(source, Files.readString(source).replace("\n", "\r\n"), ISO_8859_1);
    Finding reworded =
        Project.finding(project.place("app", 3), "s", Confidence.MEDIUM, "other words");
    assertThat(baseline.newFindings(List.of(reworded), sources(true))).isEmpty();
  }

  @Test
  void reportsTheNewOneOfTwoBugsOnOneVariableInOneMethod() throws IOException {
    assertThat(newLines(OLD, OLD.replace("{", "{\ns.length(); // bug run s"))).containsExactly(3);
    assertThat(newLines(OLD, OLD.replace("{", "{ int n;\ns.trim(); // bug run s\nn = 1;")))
        .containsExactly(3);
  }

  @Test
  void countsOccurrencesWithoutSources() throws IOException {
    String twice = OLD.replace("}", "s.length(); // bug run s\n}");
    Baseline baseline =
        stored(Baseline.empty().updated(project.build("app", twice), sources(false), ALL));
    assertThat(Files.readString(file))
        .contains("\napp/target/classes  acme.App  run  null-dereference  s  -  2\n");
    assertThat(
            baseline.newFindings(
                project.build("app", twice.replace("}", "s.trim(); // bug run s\n}")),
                sources(false)))
        .hasSize(1);
  }

  @Test
  void anUnrecordedLessCertainTwinDoesNotTakeTheEntry() {
    Finding low = Project.finding(project.place("app", 2), "s", Confidence.LOW, "may be null");
    Finding high = Project.finding(project.place("app", 3), "s");
    Baseline baseline = Baseline.empty().updated(List.of(high), sources(false), ALL);
    assertThat(baseline.newFindings(List.of(low, high), sources(false))).containsExactly(low);
  }

  @Test
  void aFixedBugDoesNotPayForANewOne() throws IOException {
    assertThat(newLines(OLD, OLD.replace("trim", "length"))).containsExactly(3);
    assertThat(
            newLines(OLD, "String t;" + OLD.replace("s.trim", "t.trim").replace("run s", "run t")))
        .containsExactly(3);
    String inAnotherMethod = "void run(String s) {}\n" + OLD.replace("run", "other");
    assertThat(newLines(OLD, inAnotherMethod)).containsExactly(4);
    assertThat(
            Baseline.read(file).newFindings(project.build("app", inAnotherMethod), sources(false)))
        .hasSize(1);
  }

  @Test
  void oneModulesEntryDoesNotCoverAnothersClassOfTheSameName() throws IOException {
    Baseline baseline = baselineOf(OLD);
    assertThat(baseline.newFindings(project.build("other", OLD), project.sources("other")))
        .hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"true", "false"})
  void pruningKeepsTheEntriesOfModulesThatWereNotScanned(boolean withSources) throws IOException {
    List<Finding> both = new ArrayList<>(project.build("lib", OLD));
    both.addAll(project.build("app", OLD));
    Sources all =
        withSources ? project.sources("app", "lib") : project.withoutSources("app", "lib");
    Baseline baseline = stored(Baseline.empty().updated(both, all, ALL));
    assertThat(Files.readAllLines(file).subList(3, 5))
        .isSorted()
        .allMatch(line -> line.contains("App"));
    assertThat(stored(baseline.updated(project.build("app", ""), sources(withSources), ALL)).size())
        .isEqualTo(1);
    assertThat(Files.readString(file)).contains("\nlib/").doesNotContain("\napp/");
  }

  @Test
  void pruningKeepsWhatWasNotLookedForAndDropsDeletedFiles() throws IOException {
    Baseline baseline = baselineOf(OLD);
    Coverage otherRules = new Coverage(Set.of("xss"), name -> false);
    Coverage excluded = new Coverage(ALL.rules(), "acme.App"::equals);
    assertThat(baseline.updated(List.of(), sources(true), otherRules).size()).isEqualTo(1);
    assertThat(baseline.updated(List.of(), sources(true), excluded).size()).isEqualTo(1);
    Files.delete(project.classes("app").resolve("acme/App.class"));
    assertThat(baseline.updated(List.of(), sources(true), ALL).size()).isEqualTo(1);
    Files.delete(root.resolve("app/src/acme/App.java"));
    assertThat(baseline.updated(List.of(), sources(true), ALL).size()).isZero();
  }

  @Test
  void editsNearAFindingLeaveTheFileAsItIs() throws IOException {
    Baseline baseline = baselineOf(OLD);
    String before = Files.readString(file);
    baseline
        .updated(project.build("app", OLD.replace("{", "{\nint n;")), sources(true), ALL)
        .write(file);
    assertThat(Files.readString(file)).isEqualTo(before);
  }

  @Test
  void followsARenameIntoTheNextVersionOfAJar() throws IOException {
    Baseline baseline =
        Baseline.empty().updated(List.of(inJar("app-1.0.jar", "run")), jar("app-1.0.jar"), ALL);
    assertThat(
            stored(baseline).newFindings(List.of(inJar("app-2.0.jar", "go")), jar("app-2.0.jar")))
        .isEmpty();
    assertThat(Files.readString(file)).contains("\napp  acme.App  run");
  }

  private Finding inJar(String name, String method) throws IOException {
    project.build("app", OLD.replace("run", method));
    try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(root.resolve(name)))) {
      jar.putNextEntry(new ZipEntry("acme/App.class"));
      Files.copy(project.classes("app").resolve("acme/App.class"), jar);
    }
    return Project.finding(
        new Place(root.resolve(name).toString(), "acme.App", "App.java", method, 3), "s");
  }

  private Sources jar(String name) {
    return new Sources(root, List.of(new SourceSet(root.resolve(name), List.of(), UTF_8)));
  }
}
