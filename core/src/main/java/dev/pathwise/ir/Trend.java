package dev.pathwise.ir;

/** How a loop changes a slot. */
public enum Trend {
  UNWRITTEN,
  /** Every write is a constant, an array length or a copy of such a slot. */
  SETTLED,
  /** Every write adds a positive constant. */
  RISING,
  /** Every write subtracts a positive constant. */
  FALLING,
  VARYING
}
