package dev.pathwise.report.filter;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.InputException;
import dev.pathwise.report.OutputFile;
import dev.pathwise.report.source.SavedText;
import dev.pathwise.report.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The findings that a project has accepted for now. Use it while the scanned classes exist: they
 * tell a renamed method from a new one.
 */
public final class Baseline {
  private static final int MAX_MEGABYTES = 32;

  private final String preamble;
  private final ImmutableMultiset<Entry> entries;

  private Baseline(String preamble, ImmutableMultiset<Entry> entries) {
    this.preamble = preamble;
    this.entries = entries;
  }

  /** A baseline that covers nothing. */
  public static Baseline empty() {
    return new Baseline("", ImmutableMultiset.of());
  }

  /** Throws {@link InputException} if the file is missing, damaged or in conflict. */
  public static Baseline read(Path file) {
    try {
      if (Files.size(file) > (long) MAX_MEGABYTES << 20) {
        throw new InputException(
            "the baseline " + file + " is larger than the limit of " + MAX_MEGABYTES + " MB");
      }
      if (!Files.isRegularFile(file)) {
        throw new InputException("the baseline " + file + " is not a file");
      }
      String text = SavedText.decode(Files.readAllBytes(file), UTF_8);
      return new Baseline(BaselineText.preamble(text), BaselineText.parse(text, file.toString()));
    } catch (NoSuchFileException e) {
      throw new InputException(
          "the baseline "
              + file
              + " does not exist; write it with --update-baseline or the baseline goal",
          e);
    } catch (IOException e) {
      throw new InputException("cannot read the baseline " + file + ": " + OutputFile.reason(e), e);
    }
  }

  /** How many findings it covers. */
  public int size() {
    return entries.size();
  }

  /** The findings that it does not cover, in their order. */
  public List<Finding> newFindings(List<Finding> findings, Sources sources) {
    List<Finding> fresh = new ArrayList<>();
    for (Matching.Pair pair : new Matching(entries, findings, sources).pairs()) {
      if (pair.known == null) {
        fresh.add(pair.finding);
      }
    }
    return fresh;
  }

  /** A baseline of these findings, and of this one's entries that the scan did not look for. */
  public Baseline updated(List<Finding> findings, Sources sources, Coverage coverage) {
    Matching matching = new Matching(entries, findings, sources);
    Multiset<Entry> updated = matching.outside(coverage);
    for (Matching.Pair pair : matching.pairs()) {
      updated.add(
          pair.known != null && isUpToDate(pair.known, pair.current) ? pair.known : pair.current);
    }
    return new Baseline(preamble, ImmutableMultiset.copyOf(updated));
  }

  /** Edits near a finding leave its line of the file alone, and so does a scan without sources. */
  private static boolean isUpToDate(Entry known, Entry current) {
    return current.hasSource() == known.hasSource()
        ? known.where().equals(current.where()) && known.identity().equals(current.identity())
        : known.hasSource();
  }

  /** Writes the file atomically; throws {@link InputException} if that fails. */
  public void write(Path file) {
    OutputFile.write(file, preamble + BaselineText.format(entries));
  }
}
