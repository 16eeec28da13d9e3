package dev.pathwise.cache;

import static java.util.Objects.requireNonNull;

import dev.pathwise.cache.CacheFolder.Content;
import dev.pathwise.cache.Segment.Entry;
import dev.pathwise.engine.Callees;
import dev.pathwise.engine.Consulted;
import dev.pathwise.engine.MethodResult;
import dev.pathwise.engine.Summary;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import dev.pathwise.program.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The results of one program's methods, from earlier scans and for later ones. They lie in a large
 * base, which is seldom written, and a small file of those that edits have changed since. Safe for
 * all threads between {@link #open} and {@link #save}.
 */
public final class MethodCache implements AutoCloseable {
  /** The base is written again once one result in so many is not in it, or is there for nothing. */
  private static final int STALE_SHARE = 4;

  /** What one method may see of others. */
  @FunctionalInterface
  public interface Summaries {
    /** The callee's result, if the method may use its summary. */
    @Nullable Kept of(MethodInfo callee);
  }

  /** A method's result, stored or fresh. */
  public final class Kept {
    private final Entry entry;
    private final @Nullable Segment segment;
    private volatile @Nullable Summary summary;

    private Kept(Entry entry, @Nullable Segment segment) {
      this.entry = entry;
      this.segment = segment;
      this.summary = segment == null ? entry.result().summary() : null;
    }

    /** All but the summary, which must be taken from {@link #summary}. */
    public MethodResult result() {
      return entry.result();
    }

    /** Reads the summary on first use. Null if it is damaged, which spoils the scan. */
    public @Nullable Summary summary() {
      if (summary == null) {
        try {
          byte[] bytes = requireNonNull(segment).pack.read(entry.summary());
          summary = summaryCodec.decode(Summary.class, bytes);
        } catch (IOException e) {
          damaged = true;
        }
      }
      return summary;
    }
  }

  private final Program program;
  private final CacheFolder folder;
  private final long slot;
  private final Answers answers;
  private final Codec summaryCodec;
  private final Codec indexCodec;
  private final PackWriter writer;
  private final Inquiry checkersInquiry = new Inquiry(ConcurrentHashMap.newKeySet());
  private final Queue<Kept> kept = new ConcurrentLinkedQueue<>();
  private final AtomicInteger hits = new AtomicInteger();

  /** The edits, then the base, as far as they can be used. */
  private final List<Segment> segments = new ArrayList<>();

  private final List<Path> opened = new ArrayList<>();
  private @Nullable Segment ownBase;
  private long subscriptions;
  private int problemsAtStart;
  private volatile boolean damaged;

  MethodCache(
      Program program, Callees callees, List<Class<?>> checkers, CacheFolder folder, long slot) {
    this.program = program;
    this.folder = folder;
    this.slot = slot;
    this.answers = new Answers(program, callees);
    this.summaryCodec = new Codec().withPlacesIn(program);
    this.indexCodec =
        new Codec().withPlacesIn(program).withFactsOf(checkers).without(Summary.class);
    this.writer = folder.draft();
  }

  /** To be told what the checkers ask apart from any one method; every result rests on that. */
  public Consulted checkersInquiry() {
    return checkersInquiry;
  }

  /** Notes an answer that may have decided what a checker subscribed to. */
  public void subscribedOn(boolean answer) {
    subscriptions = Codec.mix(subscriptions, answer ? 1 : 0);
  }

  /** Reads the indexes, once the checkers have subscribed. */
  public void open() {
    problemsAtStart = program.problems().size();
    Path own = folder.use(slot, Content.BASE);
    // A checkout that has moved has a new slot, and most likely the classes of the last one.
    Path base = Files.exists(own) ? own : folder.newest(Content.BASE);
    if (base != null) {
      add(base.equals(own) ? folder.use(slot, Content.EDITS) : CacheFolder.editsOf(base));
      Segment added = add(base);
      ownBase = base.equals(own) ? added : null;
    }
  }

  private @Nullable Segment add(Path file) {
    Segment segment = Segment.open(file, indexCodec);
    if (segment == null) {
      return null;
    }
    opened.add(file);
    answers.recall(segment.index.outlines());
    if (segment.index.answers() != checkersAnswers(segment.index.questions())) {
      segment.pack.close();
      return null;
    }
    checkersInquiry.questions.addAll(segment.index.questions());
    segments.add(segment);
    return segment;
  }

  private long checkersAnswers(List<Question> questions) {
    return Codec.mix(subscriptions, answers.to(questions));
  }

  /** The stored result of the method, if analysing it again would give the same. */
  public @Nullable Kept find(MethodInfo method, Summaries summaries) {
    for (int i = 0; i < segments.size(); i++) {
      Segment segment = segments.get(i);
      Entry entry = segment.find(method);
      if (entry != null
          && entry.answers() == answersTo(entry.questions(), entry.callees(), summaries)
          && isOnlyOfItsName(method)) {
        Kept found = new Kept(entry, segment);
        kept.add(found);
        hits.addAndGet(method.owner().role() == Role.TARGET ? 1 : 0);
        return found;
      }
    }
    return null;
  }

  /** Takes a fresh result, and keeps it unless it reports an error or cannot be stored. */
  public Kept add(MethodInfo method, MethodResult result, Inquiry inquiry, Summaries summaries) {
    inquiry.type(method.owner().name());
    List<Question> questions = answers.shared(inquiry.questions);
    List<MethodRef> callees = new ArrayList<>(inquiry.callees.size());
    for (MethodInfo callee : inquiry.callees) {
      callees.add(callee.ref());
    }
    byte[] summary = summaryCodec.encode(result.summary());
    Entry entry =
        new Entry(
            method.ref(),
            method.owner().contentHash(),
            questions,
            callees,
            answersTo(questions, callees, summaries),
            writer.add(summary, Codec.hash(summary)),
            result);
    Kept fresh = new Kept(entry, null);
    if (!Cache.hasError(result.problems()) && canHold(result) && isOnlyOfItsName(method)) {
      kept.add(fresh);
    }
    return fresh;
  }

  private long answersTo(List<Question> questions, List<MethodRef> callees, Summaries summaries) {
    long hash = answers.to(questions);
    for (int i = 0; i < callees.size(); i++) {
      MethodInfo callee = program.resolve(callees.get(i));
      Kept usable = callee == null ? null : summaries.of(callee);
      hash = Codec.mix(hash, usable == null ? 0 : usable.entry.summary().hash());
    }
    return hash;
  }

  /** False for the second of two methods with one name and descriptor, in an invalid class. */
  private static boolean isOnlyOfItsName(MethodInfo method) {
    return method.equals(method.owner().method(method.ref().name(), method.ref().descriptor()));
  }

  private boolean canHold(MethodResult result) {
    try {
      return result.facts().isEmpty() || indexCodec.encode(result).length > 0;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  /** How many of the targets' methods needed no analysis. */
  public int hits() {
    return hits.get();
  }

  /**
   * Whether the scan must be repeated without the cache: a summary was damaged, or a dependency
   * proved to be, which a cold scan reports only if it happens to need that class.
   */
  public boolean isSpoilt() {
    return damaged || program.problems().size() != problemsAtStart;
  }

  /** Stores this scan's results, or deletes the stored ones if they spoilt it. */
  void save() throws IOException {
    if (isSpoilt()) {
      closeSegments();
      opened.forEach(CacheFolder::discard);
      return;
    }
    List<Kept> changed = new ArrayList<>();
    boolean anyFresh = false;
    for (Kept each : kept) {
      anyFresh |= each.segment == null;
      if (ownBase == null || !ownBase.equals(each.segment)) {
        changed.add(each);
      }
    }
    int inBase = ownBase == null ? 0 : ownBase.index.entries().size();
    int stale = Math.max(changed.size(), inBase - (kept.size() - changed.size()));
    boolean rebase = stale * STALE_SHARE > inBase;
    if (rebase || anyFresh) {
      byte[] index = write(rebase ? kept : changed, rebase);
      // Some systems cannot replace a file that is open.
      closeSegments();
      writer.finish(index, folder.use(slot, rebase ? Content.BASE : Content.EDITS));
      if (rebase) {
        CacheFolder.discard(folder.use(slot, Content.EDITS));
      }
    }
  }

  /** Copies the stored summaries to where the fresh ones are, and gives the index of both. */
  @SuppressWarnings("EmptyCatch")
  private byte[] write(Collection<Kept> results, boolean asBase) {
    List<Entry> entries = new ArrayList<>(results.size());
    for (Kept each : results) {
      Entry entry = each.entry;
      try {
        entries.add(
            each.segment == null
                ? entry
                : entry.at(
                    writer.add(each.segment.pack.read(entry.summary()), entry.summary().hash())));
      } catch (IOException e) {
        // Nothing has read this damaged summary, and the next scan makes it again.
      }
    }
    List<Question> questions = List.copyOf(checkersInquiry.questions);
    long learnt = checkersAnswers(questions);
    List<Answers.Outline> known = asBase || ownBase == null ? List.of() : ownBase.index.outlines();
    return indexCodec.encode(
        new Segment.Index(questions, learnt, answers.outlinesOtherThan(known), entries));
  }

  private void closeSegments() {
    for (Segment segment : segments) {
      segment.pack.close();
    }
  }

  @Override
  public void close() {
    closeSegments();
    writer.close();
  }
}
