package dev.pathwise.ir;

/** How a call finds its method. Interface calls are {@code VIRTUAL}. */
public enum Dispatch {
  STATIC,
  SPECIAL,
  VIRTUAL
}
