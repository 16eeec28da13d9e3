package dev.pathwise.checker;

/**
 * How much a stretch of path takes for granted.
 *
 * @param branches branches that could have gone either way
 * @param hidden those of them that test something no caller can see
 * @param doubts branches on facts that a join had lost, which may not be able to run
 * @param skippedLoops loops left before their first round
 * @param exceptions exceptions that calls declare or throw
 * @param speculations unchecked exceptions that nothing says will be thrown
 * @param approximations branches that the solver cannot decide exactly
 * @param stateful branches on the state of objects, whose fields often depend on each other
 */
public record Guesses(
    int branches,
    int hidden,
    int doubts,
    int skippedLoops,
    int exceptions,
    int speculations,
    int approximations,
    int stateful) {
  public static final Guesses NONE = new Guesses(0, 0, 0, 0, 0, 0, 0, 0);

  /** With {@code more} added to {@link #branches}. */
  public Guesses plusBranches(int more) {
    return more == 0 ? this : add(more, 0, 0, 0, 0, 0, 0, 0);
  }

  /** With {@code more} added to {@link #hidden}. */
  public Guesses plusHidden(int more) {
    return more == 0 ? this : add(0, more, 0, 0, 0, 0, 0, 0);
  }

  /** With {@code more} added to {@link #doubts}. */
  public Guesses plusDoubts(int more) {
    return more == 0 ? this : add(0, 0, more, 0, 0, 0, 0, 0);
  }

  /** With {@code more} added to {@link #skippedLoops}. */
  public Guesses plusSkippedLoops(int more) {
    return more == 0 ? this : add(0, 0, 0, more, 0, 0, 0, 0);
  }

  /** With {@code more} added to {@link #exceptions}. */
  public Guesses plusExceptions(int more) {
    return more == 0 ? this : add(0, 0, 0, 0, more, 0, 0, 0);
  }

  /** With {@code more} added to {@link #speculations}. */
  public Guesses plusSpeculations(int more) {
    return more == 0 ? this : add(0, 0, 0, 0, 0, more, 0, 0);
  }

  /** With {@code more} added to {@link #approximations}. */
  public Guesses plusApproximations(int more) {
    return more == 0 ? this : add(0, 0, 0, 0, 0, 0, more, 0);
  }

  /** With {@code more} added to {@link #stateful}. */
  public Guesses plusStateful(int more) {
    return more == 0 ? this : add(0, 0, 0, 0, 0, 0, 0, more);
  }

  /**
   * Whether a branch tests more than the method's arguments, and so may be tied to another in ways
   * that the code does not show.
   */
  public boolean isLoose() {
    return hidden > exceptions || stateful > 0;
  }

  /** The guesses of two stretches together. */
  public Guesses plus(Guesses other) {
    return add(
        other.branches,
        other.hidden,
        other.doubts,
        other.skippedLoops,
        other.exceptions,
        other.speculations,
        other.approximations,
        other.stateful);
  }

  private Guesses add(
      int branches,
      int hidden,
      int doubts,
      int skippedLoops,
      int exceptions,
      int speculations,
      int approximations,
      int stateful) {
    return new Guesses(
        this.branches + branches,
        this.hidden + hidden,
        this.doubts + doubts,
        this.skippedLoops + skippedLoops,
        this.exceptions + exceptions,
        this.speculations + speculations,
        this.approximations + approximations,
        this.stateful + stateful);
  }

  /** The guesses made after those of {@code earlier}. */
  public Guesses since(Guesses earlier) {
    return new Guesses(
        Math.max(0, branches - earlier.branches),
        Math.max(0, hidden - earlier.hidden),
        Math.max(0, doubts - earlier.doubts),
        Math.max(0, skippedLoops - earlier.skippedLoops),
        Math.max(0, exceptions - earlier.exceptions),
        Math.max(0, speculations - earlier.speculations),
        Math.max(0, approximations - earlier.approximations),
        Math.max(0, stateful - earlier.stateful));
  }

  /** The same guesses, with that many approximations. */
  public Guesses withApproximations(int count) {
    return new Guesses(
        branches, hidden, doubts, skippedLoops, exceptions, speculations, count, stateful);
  }

  /** One number by which to prefer a path to another; lower is surer. */
  public int weight() {
    return branches + stateful + misgivings();
  }

  /**
   * Whether these raise fewer reasons for low confidence than {@code other}, whatever their
   * branches.
   */
  public boolean isSurerThan(Guesses other) {
    return misgivings() < other.misgivings();
  }

  private int misgivings() {
    return exceptions + 2 * skippedLoops + 4 * speculations + 16 * doubts;
  }

  /** Whether some input surely takes the path. */
  public boolean isExact() {
    return doubts + speculations + approximations == 0;
  }
}
