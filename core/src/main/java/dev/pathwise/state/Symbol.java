package dev.pathwise.state;

import dev.pathwise.ir.Kind;
import dev.pathwise.ir.Kinded;

/** A value that is not known, though a path may constrain it. */
public abstract sealed class Symbol extends Value
    permits Parameter, Content, Conjured, Allocation, Operation {
  // Bookkeeping of the one analysis that owns the symbol; none of it is part of its identity.
  private boolean tracked;
  private boolean operand;
  private boolean base;
  private int visit;

  Symbol(Kind kind, int hash, Sort sort) {
    super(kind, hash, sort);
  }

  public static boolean classof(Kinded node) {
    return node.kind().between(Kind.PARAMETER, Kind.OPERATION);
  }

  /** Whether a checker has kept a fact about this symbol, so that joins must not rename it. */
  public final boolean isTracked() {
    return tracked;
  }

  /** Notes that a checker keeps a fact about this symbol. */
  public final void track() {
    tracked = true;
  }

  /**
   * Whether any region of the object has been named, so that a path could know something of its
   * state.
   */
  public final boolean isBase() {
    return base;
  }

  final void useAsBase() {
    base = true;
  }

  final boolean isOperand() {
    return operand;
  }

  final void useAsOperand() {
    operand = true;
  }

  final boolean isVisited(int walk) {
    return visit == walk;
  }

  final void visit(int walk) {
    visit = walk;
  }
}
