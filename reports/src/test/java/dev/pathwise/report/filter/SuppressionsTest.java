package dev.pathwise.report.filter;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableSet;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Problem;
import dev.pathwise.report.Project;
import dev.pathwise.report.source.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuppressionsTest {
  private static final ImmutableSet<String> KNOWN =
      ImmutableSet.of(Project.NULL, "xss", "unlock-order");
  private static final Coverage RUN =
      new Coverage(ImmutableSet.of(Project.NULL, "xss"), name -> false);

  @TempDir Path root;

  private Suppressions.Result apply(String members, Coverage coverage) throws IOException {
    Project project = new Project(root);
    return Suppressions.apply(
        project.build("app", members), project.sources("app"), KNOWN, coverage);
  }

  private static List<String> subjects(Suppressions.Result result) {
    return result.kept().stream().map(Finding::subject).toList();
  }

  @Test
  void aCommentCoversItsOwnLineOrTheNextLineOfCode() throws IOException {
    String members =
        """
        void run(String s) {
          s.trim(); // pathwise:ignore null-dereference checked by the caller, bug run a
          s.trim(); // bug run kept1
          //Pathwise : IGNORE  Null-Dereference: a reason
          // that goes on

          s.trim(); // bug run b
          s.trim(); // bug run kept2
          /* pathwise:ignore unlock-order, null-dereference */ s.trim(); // bug run c
          s.concat("// pathwise:ignore null-dereference"); // bug run kept3
          // Write pathwise:ignore null-dereference to accept a finding.
          s.trim(); // bug run kept4
          s.trim(); // pathwise:ignore unlock-order bug run kept5
        }
        """;
    for (String saved : List.of(members, members.replace("\n", "\r\n"))) {
      Suppressions.Result result = apply(saved, RUN);
      assertThat(subjects(result)).containsExactly("kept1", "kept2", "kept3", "kept4", "kept5");
      assertThat(result.warnings()).isEmpty();
    }
  }

  @Test
  void anAnnotationCoversItsDeclarationAndNoMore() throws IOException {
    Suppressions.Result result =
        apply(
            """
            String s;
            @SuppressWarnings({"unused", "pathwise:null-dereference"})
            @Deprecated(since = "}")
            void method(@Deprecated(since = "1") int n) throws Exception {
              char c = '}'; // }
              s.trim(); // bug method a
            }
            int n = s.length(); // bug <init> kept1
            @java.lang.SuppressWarnings(value = "pathwise:null-dereference")
            int[] field = new int[] {1}
                .clone(); // bug <init> b
            void local(@SuppressWarnings("pathwise:unlock-order") int n) {
              @SuppressWarnings("pathwise:null-dereference")
              String t = s.trim(); // bug local c
              s.trim(); // bug local kept2
            }
            @SuppressWarnings("pathwise:null-dereference")
            class Inner {
              int n;
              void run() { s.trim(); } // bug run d in App$Inner
            }
            @SuppressWarnings("all")
            void other() { s.trim(); } // bug other kept3
            """,
            RUN);
    assertThat(subjects(result)).containsExactly("kept1", "kept2", "kept3");
    assertThat(result.warnings()).isEmpty();
  }

  @Test
  void kotlinDeclarationsEndWithoutSemicolons() throws IOException {
    Project project = new Project(root);
    String text =
        """
        package acme
        @Suppress("pathwise:null-dereference")
        fun first() =
            find().length // bug first a
        fun second() = find().length // bug second kept
        """;
    List<Finding> findings = project.planted("app", "App.kt", text);
    project.write("app/src/App.kt", text);
    assertThat(subjects(Suppressions.apply(findings, project.sources("app"), KNOWN, RUN)))
        .containsExactly("kept");
    project.write("app/src/App.kt", "@file:Suppress(\"pathwise:null-dereference\") " + text);
    assertThat(subjects(Suppressions.apply(findings, project.sources("app"), KNOWN, RUN)))
        .isEmpty();
  }

  @Test
  void warnsOfSuppressionsThatDoNothingEvenInAFileWithNoFinding() throws IOException {
    String members =
        """
        int a; // pathwise:ignore xss
        int b; // pathwise:ignore null-derefrence
        int c; // pathwise:ignore
        @SuppressWarnings("pathwise:everything") int d;
        int e; // pathwise:ignore unlock-order the rule did not run
        """;
    assertThat(apply(members, RUN).warnings())
        .allMatch(warning -> warning.level() == Problem.Level.WARNING)
        .extracting(Problem::message)
        .containsExactly(
            "app/src/acme/App.java:2: the suppression of `xss` is unused",
            "app/src/acme/App.java:3: the suppression names the unknown rule `null-derefrence`; did you mean `null-dereference`?",
            "app/src/acme/App.java:4: the suppression names no rule, so it does nothing",
            "app/src/acme/App.java:5: the suppression names the unknown rule `everything`");
  }

  @Test
  void saysNothingOfFilesThatWereNotScanned() throws IOException {
    new Project(root).write("app/src/acme/Other.java", "package acme; // pathwise:ignore xss");
    Coverage excluded = new Coverage(RUN.rules(), "acme.App"::equals);
    assertThat(apply("int a; // pathwise:ignore xss", excluded).warnings()).isEmpty();
  }

  @Test
  void aFileCutShortAnywhereGivesSoundRanges() throws IOException {
    Project project = new Project(root);
    String text =
        "@a.SuppressWarnings({\"pathwise:xss\"}) @B.C(1)\nint f() { } // pathwise:ignore xss,\n";
    for (int length = 0; length <= text.length(); length++) {
      project.write("app/src/acme/App.java", text.substring(0, length));
      SourceFile source = project.sources("app").locate(project.place("app", 1)).source();
      assertThat(SuppressionReader.read(source))
          .allMatch(found -> found.firstLine() <= found.lastLine());
    }
  }
}
