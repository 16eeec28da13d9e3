package dev.pathwise.report.filter;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.InputException;
import dev.pathwise.report.Printable;
import dev.pathwise.report.source.Location;
import dev.pathwise.report.source.SourceFile;
import dev.pathwise.report.source.Sources;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** The lines of the working tree that differ from where it branched off a git ref. */
public final class ChangedLines {
  private static final Pattern HUNK = Pattern.compile("@@ -\\S+ \\+(\\d+)(?:,(\\d+))? @@");

  private final Map<String, BitSet> linesByPath = new HashMap<>();
  private final Set<String> wholeFiles = new HashSet<>();

  private ChangedLines() {}

  /**
   * Asks git. Uncommitted and untracked files count; what {@code ref} gained after the branch point
   * does not. Throws {@link InputException} if git cannot tell.
   */
  public static ChangedLines since(String ref, Path repositoryRoot) {
    Git git = new Git(repositoryRoot);
    ChangedLines changed = new ChangedLines();
    // The options undo whatever the user's configuration does to the form of a diff.
    changed.readDiff(
        git.output(
            "diff",
            "--unified=0",
            "--inter-hunk-context=0",
            "--no-color",
            "--no-ext-diff",
            "--no-textconv",
            "--relative",
            "--find-renames",
            "--ignore-space-at-eol",
            "--submodule=diff",
            "--src-prefix=a/",
            "--dst-prefix=b/",
            branchPoint(git, ref, repositoryRoot),
            "--"));
    Splitter.on('\0')
        .split(git.output("ls-files", "--others", "--exclude-standard", "-z"))
        .forEach(changed.wholeFiles::add);
    return changed;
  }

  private static String branchPoint(Git git, String ref, Path repositoryRoot) {
    String failure = "cannot find the lines changed since `" + Printable.of(ref) + "`: ";
    Git.Answer shallow = git.ask("rev-parse", "--is-shallow-repository");
    if (!shallow.succeeded()) {
      throw new InputException(failure + "in " + repositoryRoot + ", git says " + shallow.errors());
    }
    String advice =
        shallow.output().startsWith("true")
            ? "; the clone is shallow, so run `git fetch --unshallow` or check out with fetch-depth: 0"
            : "";
    Git.Answer commit =
        git.ask("rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}");
    if (!commit.succeeded()) {
      throw new InputException(failure + "git knows no such commit" + advice);
    }
    Git.Answer base = git.ask("merge-base", commit.output().strip(), "HEAD");
    if (!base.succeeded()) {
      throw new InputException(failure + "it shares no history with HEAD" + advice);
    }
    return base.output().strip();
  }

  private void readDiff(String diff) {
    BitSet lines = new BitSet();
    boolean inHeader = false;
    for (String line : Splitter.on('\n').split(diff)) {
      if (line.startsWith("diff --git ")) {
        inHeader = true;
      } else if (inHeader && line.startsWith("+++ ")) {
        lines = linesByPath.computeIfAbsent(pathIn(line.substring(4)), path -> new BitSet());
        inHeader = false;
      } else if (line.startsWith("Binary files ")) {
        // As git sees a source in UTF-16.
        int name = Math.max(line.lastIndexOf(" and b/"), line.lastIndexOf(" and \"b/"));
        if (name >= 0) {
          wholeFiles.add(pathIn(line.substring(name + " and ".length(), line.lastIndexOf(' '))));
        }
      } else if (line.startsWith("@@ ")) {
        addHunk(lines, line);
      }
    }
  }

  private static void addHunk(BitSet lines, String header) {
    Matcher hunk = HUNK.matcher(header);
    if (hunk.lookingAt()) {
      int start = Integer.parseInt(hunk.group(1));
      int length = hunk.group(2) == null ? 1 : Integer.parseInt(hunk.group(2));
      // Removing a check or a release is a change too: it marks the lines on both sides.
      lines.set(start, start + (length == 0 ? 2 : length));
    }
  }

  /** Git puts a tab after a name with a space, and C quotes around one with odd characters. */
  private static String pathIn(String written) {
    String name = CharMatcher.is('\t').trimTrailingFrom(written);
    if (name.startsWith("\"")) {
      name = StringEscapeUtils.unescapeJava(name.substring(1, name.length() - 1));
    }
    return name.substring("b/".length());
  }

  /**
   * The findings with a step on a changed line. One with no source or no line number is kept, since
   * nothing shows it to be old.
   */
  public List<Finding> touching(List<Finding> findings, Sources sources) {
    return findings.stream().filter(finding -> touches(finding, sources)).toList();
  }

  private boolean touches(Finding finding, Sources sources) {
    Location location = sources.locate(finding.place());
    SourceFile source = location.source();
    boolean unknown =
        source == null
            || location.line() == 0
            || !source.file().startsWith(sources.repositoryRoot());
    return unknown
        || has(location)
        || finding.flows().stream()
            .flatMap(flow -> flow.steps().stream())
            .anyMatch(step -> has(sources.locate(step.place())));
  }

  private boolean has(Location location) {
    BitSet lines = linesByPath.get(location.path());
    return wholeFiles.contains(location.path()) || (lines != null && lines.get(location.line()));
  }
}
