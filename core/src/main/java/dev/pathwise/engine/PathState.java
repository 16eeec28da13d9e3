package dev.pathwise.engine;

import dev.pathwise.checker.Guesses;
import dev.pathwise.ir.Instruction;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Value;
import org.jspecify.annotations.Nullable;

/** The moving end of one path: its state and its history. */
final class PathState {
  private static final Guesses APPROXIMATE = Guesses.NONE.plusApproximations(1);

  private ProgramState state;
  private Trail trail;
  private @Nullable Value result;

  PathState(ProgramState state, Trail trail) {
    this.state = state;
    this.trail = trail;
  }

  PathState fork() {
    PathState copy = new PathState(state, trail);
    copy.result = result;
    return copy;
  }

  ProgramState state() {
    return state;
  }

  Trail trail() {
    return trail;
  }

  Guesses guesses() {
    return trail.guesses();
  }

  /** What the call that just ended gave. */
  @Nullable Value result() {
    return result;
  }

  void setResult(@Nullable Value value) {
    result = value;
  }

  void moveTo(ProgramState next) {
    state = next;
  }

  /**
   * Moves to {@code next} and returns true, unless the solver found that there is no such state.
   */
  boolean narrowTo(@Nullable ProgramState next) {
    if (next != null) {
      state = next;
    }
    return next != null;
  }

  void log(Trail.Entry entry, Instruction at, @Nullable Value subject, @Nullable Object detail) {
    append(entry, at, subject, detail, trail.guesses());
  }

  void guess(
      Trail.Entry entry,
      Instruction at,
      @Nullable Value subject,
      @Nullable Object detail,
      Guesses more) {
    append(entry, at, subject, detail, trail.guesses().plus(more));
  }

  /** Notes that no input may take the path from here on. */
  void approximate(Instruction at) {
    guess(Trail.Entry.SILENT, at, null, null, APPROXIMATE);
  }

  /**
   * Notes that this path now stands for {@code other} too: the branches that parted them are no
   * longer guesses.
   */
  void absorb(PathState other, boolean complementary) {
    int credit = complementary ? 1 : 0;
    Guesses shared = trail.commonAncestor(other.trail).guesses();
    Guesses mine = trail.guesses();
    Guesses theirs = other.guesses();
    // Two doubtful paths do not make a sure one, even if their doubts are of different kinds.
    Guesses surer = theirs.isSurerThan(mine) ? theirs : mine;
    append(
        Trail.Entry.SILENT,
        trail.instruction(),
        null,
        null,
        new Guesses(
            Math.max(shared.branches(), Math.min(mine.branches(), theirs.branches()) - 1),
            Math.max(shared.hidden(), Math.min(mine.hidden(), theirs.hidden()) - credit),
            surer.doubts(),
            surer.skippedLoops(),
            surer.exceptions(),
            surer.speculations(),
            Math.max(mine.approximations(), theirs.approximations()),
            Math.max(shared.stateful(), Math.min(mine.stateful(), theirs.stateful()) - credit)));
  }

  private void append(
      Trail.Entry entry,
      Instruction at,
      @Nullable Value subject,
      @Nullable Object detail,
      Guesses guesses) {
    trail = new Trail(trail, trail.length() + 1, entry, at, state, subject, detail, guesses);
  }
}
