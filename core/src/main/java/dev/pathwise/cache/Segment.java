package dev.pathwise.cache;

import com.google.common.collect.Maps;
import dev.pathwise.engine.MethodResult;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.program.MethodInfo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The results of methods in one file. Each says what it rests on, so a segment needs no other, and
 * an old one is merely of less use.
 */
final class Segment {
  /**
   * One method's result.
   *
   * @param classContent the hash of its class file
   * @param callees the methods whose summaries it asked for
   * @param answers the hash of what it learnt from the questions and of the callees
   * @param result without its summary, which is read only when needed
   */
  record Entry(
      MethodRef method,
      long classContent,
      List<Question> questions,
      List<MethodRef> callees,
      long answers,
      Blob summary,
      MethodResult result) {
    Entry at(Blob blob) {
      return new Entry(method, classContent, questions, callees, answers, blob, result);
    }
  }

  /**
   * All of a segment but the summaries.
   *
   * @param questions what the checkers asked apart from any one method
   * @param answers the hash of what they learnt, and of which calls they found in use
   */
  record Index(
      List<Question> questions,
      long answers,
      List<Answers.Outline> outlines,
      List<Entry> entries) {}

  final Pack pack;
  final Index index;
  private final Map<MethodRef, Entry> byMethod;

  private Segment(Pack pack, Index index) {
    this.pack = pack;
    this.index = index;
    this.byMethod = Maps.newHashMapWithExpectedSize(index.entries().size());
    for (Entry entry : index.entries()) {
      byMethod.put(entry.method(), entry);
    }
  }

  /** Null if the file is missing or damaged. */
  static @Nullable Segment open(Path file, Codec codec) {
    Pack pack = null;
    try {
      pack = new Pack(file);
      return new Segment(pack, codec.decode(Index.class, pack.index()));
    } catch (IOException e) {
      if (pack != null) {
        pack.close();
      }
      return null;
    }
  }

  /** The entry made from just this class file; null if there is none. */
  @Nullable Entry find(MethodInfo method) {
    Entry entry = byMethod.get(method.ref());
    return entry != null && entry.classContent() == method.owner().contentHash() ? entry : null;
  }
}
