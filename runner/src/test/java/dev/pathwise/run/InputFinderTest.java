package dev.pathwise.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import dev.pathwise.finding.InputException;
import dev.pathwise.report.source.SourceSet;
import dev.pathwise.run.project.FolderContents;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputFinderTest {
  private final ScratchFolder scratch = new ScratchFolder();
  private Workspace work;

  @BeforeEach
  void makeWorkspace(@TempDir Path folder) throws IOException {
    work = Workspace.in(folder);
  }

  @AfterEach
  void deleteScratchFolder() {
    scratch.close();
  }

  private Inputs find(String... names) {
    return InputFinder.find(work.options(names), scratch);
  }

  private static List<String> problems(Inputs inputs) {
    return Lists.transform(
        inputs.problemsWith(List.of()), each -> each.level() + " " + each.message());
  }

  private static List<String> classes(List<Path> folders) {
    return folders.stream()
        .flatMap(folder -> Stream.of(folder.resolve("app").toFile().list()))
        .toList();
  }

  /** The module that needs the other is listed first. */
  private void writeTwoModules() throws IOException {
    work.pom(
        "",
        "<packaging>pom</packaging><modules><module>web</module><module> lib </module></modules>");
    work.pom("lib", "");
    work.pom("web", "");
    work.source("lib/src/main/java", "Library", "");
    work.source("web/src/main/java", "Page", "Library library = new Library();");
    work.source("web/src/test/java", "PageTest", "Page page;");
  }

  private void buildTwoModules() throws IOException {
    writeTwoModules();
    work.compile("lib/src/main/java", "lib/target/classes");
    work.compile("web/src/main/java", "web/target/classes", "lib/target/classes");
    work.compile("web/src/test/java", "web/target/test-classes", "web/target/classes");
  }

  @Test
  void scansTheMainClassesOfEveryMavenModuleAndTestsOnRequest() throws IOException {
    buildTwoModules();
    work.pom("examples", "");
    work.source("examples/src/main/java", "NotAModule", "");

    assertThat(classes(find("").targets())).containsExactly("Page.class", "Library.class");
    assertThat(problems(find(""))).isEmpty();
    assertThat(find("").sourceSets().get(0).roots())
        .containsExactly(work.path("web/src/main/java"));
    assertThat(classes(InputFinder.find(work.options("").includeTests(true), scratch).targets()))
        .containsExactly("Page.class", "PageTest.class", "Library.class");
  }

  @Test
  void aModuleOrItsClassFolderHasItsSiblingsAsDependencies() throws IOException {
    buildTwoModules();

    for (String name : List.of("web", "web/target/classes")) {
      Inputs inputs = find(name);
      assertThat(inputs.root()).isEqualTo(work.root());
      assertThat(inputs.targets()).containsExactly(work.path("web/target/classes"));
      assertThat(inputs.classPath()).containsExactly(work.path("lib/target/classes"));
      assertThat(inputs.sourceSets().get(0).roots())
          .containsExactly(work.path("web/src/main/java"));
    }
  }

  @Test
  void aSourceFolderOfABuiltModuleStandsForItsClasses() throws IOException {
    buildTwoModules();
    Map<String, String> built =
        Map.of(
            "web/src", "web/target/classes",
            "web/src/main", "web/target/classes",
            "web/src/main/java", "web/target/classes",
            "web/src/main/java/app", "web/target/classes/app",
            "web/src/test", "web/target/test-classes");

    built.forEach(
        (sources, classes) -> {
          assertThat(find(sources).targets()).as(sources).containsExactly(work.path(classes));
          assertThat(find(sources).classPath()).contains(work.path("lib/target/classes"));
        });

    work.source("web/src/main/java", "NotYetBuilt", "");
    assertThat(classes(find("web/src/main/java/app").targets()))
        .containsExactlyInAnyOrder("Page.class", "NotYetBuilt.class");
  }

  @Test
  void withoutGitPathsStartFromTheTopModule() throws IOException {
    buildTwoModules();
    Files.delete(work.path(".git"));

    assertThat(find("web").root()).isEqualTo(work.root());
  }

  @Test
  void followsTheFoldersAndEncodingThatAParentPomSets() throws IOException {
    work.write(
        "pom.xml",
        """
        \ufeff<?xml version="1.0"?>\r
        <project xmlns="http://maven.apache.org/POM/4.0.0"><artifactId>top</artifactId>\r
          <packaging>pom</packaging><modules><module>my module/pom.xml</module></modules>
          <properties><code>java</code><project.build.sourceEncoding>latin1</project.build.sourceEncoding></properties>
          <build><directory>out</directory><sourceDirectory>${project.basedir}/${code}</sourceDirectory></build>
        </project>""");
    work.pom("my module", "<parent><artifactId>top</artifactId></parent>");
    work.source("my module/java", "Main", "");
    work.compile("my module/java", "my module/out/classes");

    assertThat(find("").sourceSets())
        .containsExactly(
            new SourceSet(
                work.path("my module/out/classes"),
                List.of(work.path("my module/java")),
                ISO_8859_1));
  }

  @Test
  void takesAProfilesModuleOnlyIfItWasBuilt() throws IOException {
    work.pom(
        "",
        "<profiles><profile><modules><module>on</module><module>off</module></modules></profile></profiles>");
    for (String module : List.of("on", "off")) {
      work.pom(module, "");
      work.source(module + "/src/main/java", "Main", "");
    }
    work.compile("on/src/main/java", "on/target/classes");

    assertThat(find("").targets()).containsExactly(work.path("on/target/classes"));
  }

  @Test
  void readsTheClassPathThatABuildLeft() throws IOException {
    buildTwoModules();
    Path listed = work.write("repository/listed.jar", "");
    Path copied = work.write("lib/target/dependency/copied.jar", "");
    work.write(
        "web/target/classpath.txt", listed + File.pathSeparator + work.path("gone.jar") + "\r\n");

    assertThat(find("").classPath()).containsExactly(listed, copied);
  }

  @Test
  void findsGradleSubprojectsThatHaveNoScript() throws IOException {
    work.write("settings.gradle.kts", "");
    work.source("services/web/src/main/java", "Page", "");
    work.source("services/web/src/main/kotlin", "Script", "");
    work.source("services/web/src/integrationTest/java", "PageTest", "");
    work.source("buildSrc/src/main/java", "Convention", "");
    work.compile("services/web/src/main/java", "services/web/build/classes/java/main");
    work.compile("services/web/src/main/kotlin", "services/web/build/classes/kotlin/main");
    work.compile(
        "services/web/src/integrationTest/java", "services/web/build/classes/java/integrationTest");

    assertThat(classes(find("").targets())).containsExactly("Page.class", "Script.class");
    assertThat(classes(find("services").targets())).containsExactly("Page.class", "Script.class");
    assertThat(problems(find(""))).isEmpty();
  }

  @Test
  void findsProjectsBelowAFolderThatIsNone() throws IOException {
    work.pom("backend", "");
    work.source("backend/src/main/java", "Main", "");
    work.compile("backend/src/main/java", "backend/target/classes");
    work.source("snippets", "Loose", "");
    Files.createSymbolicLink(work.path("snippets/loop"), work.root());

    assertThat(find("").targets()).containsExactly(work.path("backend/target/classes"));
    assertThat(problems(find(""))).singleElement().asString().contains("only the projects in");
  }

  @Test
  void saysWhatToRunWhenClassesAreOlderThanSources() throws IOException {
    buildTwoModules();
    work.touchLater(work.path("lib/src/main/java/app/Library.java"));

    assertThat(problems(find("")))
        .containsExactly(
            "WARNING the classes are older than lib/src/main/java/app/Library.java: run `mvn compile`");
  }

  @Test
  void compilesAnUnbuiltProjectOutsideItsFolder() throws IOException {
    writeTwoModules();
    work.write("lib/src/main/java/module-info.java", "module lib { requires absent; }");

    Inputs inputs = find("");

    assertThat(classes(inputs.targets())).containsExactly("Page.class", "Library.class");
    assertThat(problems(inputs))
        .singleElement()
        .asString()
        .startsWith("NOTE web, lib are not built");
    assertThat(FolderContents.of(List.of(work.root())).hasClasses()).isFalse();
    scratch.close();
    assertThat(inputs.targets()).noneMatch(Files::exists);
  }

  @Test
  void sourcesThatAnUnbuiltModuleNeedsBecomeDependencies() throws IOException {
    writeTwoModules();

    for (String name : List.of("web", "web/src/main/java/app/Page.java")) {
      Inputs inputs = find(name);
      assertThat(classes(inputs.targets())).containsExactly("Page.class");
      assertThat(classes(inputs.classPath())).containsExactly("Library.class");
    }
  }

  @Test
  void refusesAnUnbuiltProjectThatNeedsLibraries() throws IOException {
    work.write("shop/build.gradle", "");
    work.source("shop/src/main/java", "Main", "org.absent.Type field;");

    assertThatThrownBy(() -> find("shop"))
        .isInstanceOf(InputException.class)
        .hasMessage(
            "shop is not built: run `gradle classes` (Pathwise cannot compile"
                + " shop/src/main/java/app/Main.java:3: package org.absent does not exist)");
  }

  @Test
  void anUnbuiltModuleBesideBuiltOnesIsAnError() throws IOException {
    writeTwoModules();
    work.compile("lib/src/main/java", "lib/target/classes");
    work.write("web/src/main/kotlin/Script.kt", "");

    assertThat(classes(find("").targets())).containsExactly("Library.class");
    assertThat(problems(find("")))
        .singleElement()
        .asString()
        .startsWith("ERROR web is not built: run `mvn compile`");
  }

  @Test
  void compilesSourcesHoweverTheyWereSaved() throws IOException {
    work.write("app/Marked.java", "\ufeffpackage app;\r\n\r\nclass Marked {}\r\n");
    work.write("app/Latin.java", "package app; /* café */ class Latin {}".getBytes(ISO_8859_1));
    work.write("elsewhere/Wide.java", "package app; class Wide {}".getBytes(UTF_16));

    assertThat(classes(find("").targets()))
        .containsExactlyInAnyOrder("Marked.class", "Latin.class", "Wide.class");
  }

  @Test
  void aNameInAnotherEncodingAsksForTheEncoding() throws IOException {
    work.write("app/Latin.java", "class Latin { int größe; }".getBytes(ISO_8859_1));

    assertThatThrownBy(() -> find("")).hasMessageContainingAll("Latin.java:1", "--encoding");
  }

  @Test
  void compilingRunsNoProcessorOrPluginOfTheClassPath() throws IOException {
    // Looking either service up would fail the compilation, since its class does not exist.
    work.write("library/META-INF/services/com.sun.source.util.Plugin", "absent.Plugin");
    work.write(
        "library/META-INF/services/javax.annotation.processing.Processor", "absent.Processor");
    work.source("src", "Main", "");

    Inputs inputs =
        InputFinder.find(work.options("src").classPath(List.of(work.path("library"))), scratch);

    assertThat(classes(inputs.targets())).containsExactly("Main.class");
  }

  @Test
  void sourcesDoNotSeePathwisesOwnLibraries() throws IOException {
    work.source("src", "Main", "com.google.common.base.Splitter field;");

    assertThatThrownBy(() -> find("src"))
        .hasMessageContainingAll("src/app/Main.java:3", "pass --classpath");
  }

  @Test
  void warnsOfSourcesThatHaveNoClassBesideThem() throws IOException {
    work.source("src", "Old", "");
    work.compile("src", "bin");
    work.source("src", "New", "");

    assertThat(find("").targets()).containsExactly(work.root());
    assertThat(problems(find("")))
        .singleElement()
        .asString()
        .contains("src/app/New.java")
        .doesNotContain("Old");
  }

  @Test
  void namesSourcesInOtherLanguagesAndStillScansTheJava() throws IOException {
    work.source("src/java", "Main", "");
    work.write("src/kotlin/Script.kt", "");

    assertThat(classes(find("src").targets())).containsExactly("Main.class");
    assertThat(problems(find("src"))).singleElement().asString().contains("ERROR", "Script.kt");
    assertThatThrownBy(() -> find("src/kotlin")).hasMessageContaining("Script.kt");
  }

  @Test
  void scansEachArchiveOfAFolderThatHasNothingElse() throws IOException {
    Path jar = work.write("dist/lib/a.jar", "");
    Path module = work.write("dist/jmods/c.jmod", "");
    Path war = work.write("dist/b.war", "");

    assertThat(find("dist").targets()).containsExactlyInAnyOrder(jar, module, war);
  }

  @Test
  void aDamagedPomStopsAScanOfItsProjectButNotOfItsClasses() throws IOException {
    buildTwoModules();
    work.write("pom.xml", "<project>");

    assertThatThrownBy(() -> find(""))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("pom.xml");
    assertThat(classes(find("lib/target/classes").targets())).containsExactly("Library.class");
  }

  @Test
  void namesAPathThatIsMissingOrHasNothingToScan() throws IOException {
    work.write("empty/notes.txt", "");
    work.pom("checks", "");
    work.source("checks/src/test/java", "OnlyTest", "");

    assertThatThrownBy(() -> find("absent")).hasMessage(work.path("absent") + " does not exist");
    assertThatThrownBy(() -> find("empty")).hasMessageContaining("empty holds no classes");
    assertThatThrownBy(() -> find("checks")).hasMessageContaining("--include-tests");
  }
}
