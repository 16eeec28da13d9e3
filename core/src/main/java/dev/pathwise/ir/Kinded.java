package dev.pathwise.ir;

/**
 * A node that {@link Casting} can test. Each class of node declares {@code static boolean
 * classof(Kinded)}, which may look at nothing but the kind.
 */
public interface Kinded {
  Kind kind();
}
