package dev.pathwise.report.filter;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Flow;
import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Place;
import dev.pathwise.report.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChangedLinesTest {
  private static final String FILE = "app/src/acme/App.java";
  private static final String TEXT =
      IntStream.rangeClosed(1, 9).mapToObj(n -> "call" + n + "();\n").collect(Collectors.joining());

  @TempDir Path root;
  private Project project;
  private Git git;

  @BeforeEach
  void createRepository() throws IOException {
    project = new Project(root);
    git = new Git(root);
    try {
      git.output("init", "--initial-branch=main");
    } catch (InputException e) {
      abort("needs git");
    }
    Files.writeString(
        root.resolve(".git/config"),
        """
        [user]
        name = test
        email = test@example.com
        [commit]
        gpgSign = false
        [diff]
        noprefix = true
        interHunkContext = 9
        [color]
        ui = always
        """,
        StandardOpenOption.APPEND);
    project.write(FILE, TEXT);
    commit();
  }

  private void commit() {
    git.output("add", "--all");
    git.output("commit", "--message=change");
  }

  private List<Finding> touching(List<Finding> findings) {
    return ChangedLines.since("main", root).touching(findings, project.sources("app"));
  }

  private List<Integer> changedLines(String fileName) {
    String origin = project.classes("app").toString();
    return Project.lines(
        touching(
            IntStream.rangeClosed(1, 9)
                .mapToObj(
                    n -> Project.finding(new Place(origin, "acme.App", fileName, "run", n), ""))
                .toList()));
  }

  @Test
  void countsTheBranchAndTheWorkingTreeButNotWhatTheRefGainedLater() throws IOException {
    git.output("branch", "feature");
    project.write(FILE, TEXT.replace("call1", "theirs"));
    commit();
    git.output("checkout", "feature");
    project.write(FILE, TEXT.replace("call3", "++ b/ours"));
    commit();
    project.write(
        FILE, TEXT.replace("call3", "++ b/ours").replace("call6", "edited").replace("\n", "\r\n"));
    assertThat(changedLines("App.java")).containsExactly(3, 6);
  }

  @Test
  void aDeletionMarksTheLinesAroundIt() throws IOException {
    project.write(FILE, TEXT.replace("call5();\n", ""));
    assertThat(changedLines("App.java")).containsExactly(4, 5);
  }

  @Test
  void aRenamedFileIsOldAndAnUntrackedOrUtf16OneIsNew() throws IOException {
    git.output("mv", FILE, "app/src/acme/New name.java");
    project.write("app/src/acme/New name.java", TEXT.replace("call2", "edited"));
    project.write("app/src/acme/Wide.java", TEXT.getBytes(UTF_16));
    git.output("add", "--all");
    project.write("app/src/acme/Untracked.java", TEXT);
    assertThat(changedLines("New name.java")).containsExactly(2);
    assertThat(changedLines("Untracked.java")).hasSize(9);
    assertThat(changedLines("Wide.java")).hasSize(9);
  }

  @Test
  void anyStepCountsAndAFindingWithoutSourceIsKept() throws IOException {
    project.write(FILE, TEXT.replace("call2", "edited"));
    Finding old = Project.finding(project.place("app", 8), "");
    Finding reached =
        Project.withFlows(old, new Flow("", List.of(Project.step(project.place("app", 2), 1, ""))));
    Finding inJar = Project.finding(project.place("jar", 8), "");
    assertThat(touching(List.of(old, reached, inJar))).containsExactly(reached, inJar);
  }

  @Test
  void aRefThatGitCannotUseIsAnError(@TempDir Path elsewhere) {
    for (String ref : List.of("nothing", "--all", "")) {
      assertThatThrownBy(() -> ChangedLines.since(ref, root))
          .isInstanceOf(InputException.class)
          .hasMessageEndingWith("no such commit");
    }
    assertThatThrownBy(() -> ChangedLines.since("main", elsewhere))
        .hasMessageContainingAll("`main`", "git says");
    git.output("clone", "--depth=1", root.toUri().toString(), elsewhere.toString());
    assertThatThrownBy(() -> ChangedLines.since("HEAD~1", elsewhere))
        .hasMessageContaining("fetch-depth: 0");
  }
}
