package dev.pathwise.report.filter;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Place;
import dev.pathwise.report.Identity;
import dev.pathwise.report.source.SourceFile;
import dev.pathwise.report.source.Sources;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Pairs findings with a baseline's entries. Each occurrence in the baseline covers one finding at
 * most, and the closest likenesses are paired first, so that what is left over is what is new.
 */
final class Matching {
  /** From the closest to the loosest. */
  private enum Likeness {
    SAME,
    /** The file has moved, or only one side has source. */
    MOVED,
    /** The method or the subject has a new name, and the old name is gone. */
    RENAMED
  }

  /** A finding, its own entry, and the baseline's entry that covers it. */
  static final class Pair {
    final Finding finding;
    final Entry current;
    @Nullable Entry known;

    Pair(Finding finding, Entry current) {
      this.finding = finding;
      this.current = current;
    }
  }

  private final Sources sources;
  private final Set<String> scannedOrigins = new HashSet<>();
  private final ClassFiles classFiles = new ClassFiles();
  private final Multiset<Entry> unmatched;
  private final List<Pair> pairs = new ArrayList<>();

  Matching(Multiset<Entry> baseline, List<Finding> findings, Sources sources) {
    this.sources = sources;
    this.unmatched = LinkedHashMultiset.create(baseline);
    for (Path origin : sources.origins()) {
      scannedOrigins.add(Entry.nameOf(origin, sources));
    }
    for (Finding finding : findings) {
      pairs.add(new Pair(finding, Entry.of(finding, sources)));
    }
    // A finding too uncertain to have been recorded must not take the entry of a twin that was.
    List<Pair> surestFirst = new ArrayList<>(pairs);
    surestFirst.sort(Comparator.comparing((Pair pair) -> pair.finding.confidence()).reversed());
    for (Likeness likeness : Likeness.values()) {
      ListMultimap<String, Entry> candidates = ArrayListMultimap.create();
      for (Entry entry : unmatched.elementSet()) {
        candidates.put(group(entry, likeness), entry);
      }
      for (int neighbours = 2; neighbours >= 0; neighbours--) {
        for (Pair pair : surestFirst) {
          if (pair.known == null) {
            match(pair, candidates.get(group(pair.current, likeness)), likeness, neighbours);
          }
        }
      }
    }
  }

  /** One for each finding, in their order. */
  List<Pair> pairs() {
    return pairs;
  }

  /** The entries that cover no finding, and of which this scan cannot say that they are fixed. */
  Multiset<Entry> outside(Coverage coverage) {
    Multiset<Entry> outside = LinkedHashMultiset.create(unmatched);
    outside.elementSet().removeIf(entry -> wasLookedFor(entry, coverage));
    return outside;
  }

  private static String group(Entry entry, Likeness likeness) {
    Identity identity = entry.identity();
    String method = likeness == Likeness.RENAMED ? "" : identity.method();
    return String.join("\0", identity.rule(), identity.className(), method);
  }

  private void match(Pair pair, List<Entry> candidates, Likeness likeness, int neighbours) {
    for (Entry known : candidates) {
      if (known.sharedNeighbours(pair.current) >= neighbours
          && unmatched.contains(known)
          && isAlike(known, pair, likeness)) {
        unmatched.remove(known);
        pair.known = known;
        return;
      }
    }
  }

  private boolean isAlike(Entry known, Pair pair, Likeness likeness) {
    Identity old = known.identity();
    Identity now = pair.current.identity();
    boolean sameSubject = old.subject().equals(now.subject());
    return switch (likeness) {
      case SAME -> old.equals(now) && known.where().equals(pair.current.where());
      case MOVED -> sameSubject && mayBeSameLine(known, pair.current);
      case RENAMED ->
          mayBeSameLine(known, pair.current)
              && (sameSubject || subjectIsGone(known, pair))
              && (old.method().equals(now.method()) || methodIsGone(known, pair));
    };
  }

  private boolean mayBeSameLine(Entry known, Entry current) {
    if (known.hasSource() != current.hasSource()) {
      return true;
    }
    // Two modules may have a class of the same name; an entry serves another only once it has gone.
    return known.identity().code().equals(current.identity().code())
        && (known.where().equals(current.where())
            || !(scannedOrigins.contains(known.where()) || exists(known.where())));
  }

  private boolean subjectIsGone(Entry known, Pair pair) {
    SourceFile source = sources.locate(pair.finding.place()).source();
    return source != null
        && known.hasSource()
        && source.tokens().stream().noneMatch(token -> token.is(known.identity().subject()));
  }

  private boolean methodIsGone(Entry known, Pair pair) {
    Place place = pair.finding.place();
    Path origin = sources.originOf(place);
    // Anonymous classes share a name here, so one's methods say nothing of another's.
    return origin != null
        && place.className().equals(known.identity().className())
        && classFiles.lacksMethod(origin, place.className(), known.identity().method());
  }

  private boolean wasLookedFor(Entry entry, Coverage coverage) {
    String className = entry.identity().className();
    int nested = className.indexOf('$', className.lastIndexOf('.') + 2);
    String topLevel = nested < 0 ? className : className.substring(0, nested);
    if (!coverage.rules().contains(entry.identity().rule())
        || coverage.skippedClass().test(className)
        || coverage.skippedClass().test(topLevel)) {
      return false;
    }
    if (!entry.hasSource()) {
      return scannedOrigins.contains(entry.where())
          || (!exists(entry.where()) && anyHas(sources.origins(), topLevel));
    }
    // A scan of single files has the whole source root, but not all of its classes.
    List<Path> origins = sources.originsBuiltFrom(entry.where());
    return anyHas(origins, topLevel) || (!origins.isEmpty() && !exists(entry.where()));
  }

  private boolean anyHas(Collection<Path> origins, String className) {
    return origins.stream().anyMatch(origin -> classFiles.has(origin, className));
  }

  private boolean exists(String where) {
    try {
      return Files.exists(sources.repositoryRoot().resolve(where));
    } catch (InvalidPathException e) {
      return false;
    }
  }
}
