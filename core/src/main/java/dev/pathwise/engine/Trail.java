package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import dev.pathwise.checker.Guesses;
import dev.pathwise.ir.Instruction;
import dev.pathwise.state.Origin;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The history of a path, newest entry first. It stands outside the state's identity, so paths with
 * different histories still merge.
 *
 * @param state the state just after the entry
 * @param detail what {@link Entry} says for each kind
 * @param guesses all those made so far
 */
@SuppressWarnings("ReferenceEquality")
record Trail(
    @Nullable Trail previous,
    int length,
    Entry entry,
    Instruction instruction,
    ProgramState state,
    @Nullable Value subject,
    @Nullable Object detail,
    Guesses guesses) {

  enum Entry {
    /** Only changes the guesses. */
    SILENT,
    /**
     * A branch was assumed: the detail is a {@link Taken}, or says which case was taken. The
     * subject is a value that it found null.
     */
    BRANCH,
    /** A helper's boolean result showed the subject to be null; the detail is the helper. */
    PREDICATE,
    /** The subject arose; the detail is a {@link Birth}. */
    BIRTH,
    /** The subject was dereferenced while nothing was known of it. */
    DEREFERENCE,
    /**
     * A question was put to the values in the detail, a list; or a key was looked up by the call in
     * it.
     */
    QUESTION,
    /** An exception was thrown; the detail is its trace. */
    THROW,
    /** A checker's remark on the subject; the detail is its trace. */
    NOTE,
    /** The path returned. */
    EXIT,
    /** The subject took in the data of the detail, a value. */
    DERIVATION
  }

  /** Which way a test of two values went. */
  record Taken(boolean holds, Value left, Value right) {}

  /** How a value arose, and the arguments of the call that gave it. */
  record Birth(Origin origin, List<Value> arguments) {}

  /** The newest entry that both histories share. */
  Trail commonAncestor(Trail other) {
    Trail mine = this;
    Trail theirs = other;
    while (mine != theirs) {
      if (mine.length >= theirs.length) {
        mine = requireNonNull(mine.previous);
      } else {
        theirs = requireNonNull(theirs.previous);
      }
    }
    return mine;
  }

  /** The newest entry of that kind about {@code value}. */
  @Nullable Trail find(Entry kind, Value value) {
    for (Trail at = this; at != null; at = at.previous) {
      if (at.entry == kind && at.subject == value) {
        return at;
      }
    }
    return null;
  }
}
