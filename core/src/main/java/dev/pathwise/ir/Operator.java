package dev.pathwise.ir;

/** What a {@link Binary} computes. {@code CMP} gives -1, 0 or 1. */
public enum Operator {
  ADD,
  SUB,
  MUL,
  DIV,
  REM,
  AND,
  OR,
  XOR,
  SHL,
  SHR,
  USHR,
  CMP
}
