package dev.pathwise.cache;

import dev.pathwise.cache.Question.Topic;
import dev.pathwise.engine.Consulted;
import dev.pathwise.ir.Dispatch;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.program.MethodInfo;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Notes what one analysis asks about the rest of the program. */
public final class Inquiry implements Consulted {
  private static final int RECENT = 64;

  final Set<Question> questions;
  final Set<MethodInfo> callees = new LinkedHashSet<>();

  /** Every path asks the same again, and this spares most of them the set. */
  private final @Nullable Object[] recent = new Object[RECENT];

  /** An inquiry for one thread. */
  public Inquiry() {
    this(new LinkedHashSet<>());
  }

  Inquiry(Set<Question> questions) {
    this.questions = questions;
  }

  @Override
  public void summary(MethodInfo callee) {
    callees.add(callee);
  }

  @Override
  public void type(String type) {
    if (isNew(type)) {
      questions.add(Question.aboutClass(type));
    }
  }

  @Override
  public void targets(MethodRef method, Dispatch dispatch) {
    // Declarations alone decide what the other calls reach.
    if (dispatch == Dispatch.VIRTUAL && isNew(method)) {
      questions.add(Question.about(Topic.TARGETS, method));
    }
  }

  @Override
  public void code(MethodRef method) {
    questions.add(Question.about(Topic.CODE, method));
  }

  @Override
  public void usage(MethodRef method) {
    questions.add(Question.about(Topic.METHOD_USAGE, method));
  }

  @Override
  public void usage(FieldRef field) {
    if (isNew(field)) {
      questions.add(
          new Question(Topic.FIELD_USAGE, field.owner(), field.name(), field.descriptor()));
    }
  }

  /** Each class of subject may be used for one topic only. */
  private boolean isNew(Object subject) {
    int slot = subject.hashCode() & (RECENT - 1);
    boolean seen = subject.equals(recent[slot]);
    recent[slot] = subject;
    return !seen;
  }
}
