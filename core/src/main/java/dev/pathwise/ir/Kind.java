package dev.pathwise.ir;

/** The kinds of IR nodes, values and regions. Those under one abstract node are contiguous. */
public enum Kind {
  // Operand
  LOCAL,
  // Operand: Constant
  NULL_LITERAL,
  INT_LITERAL,
  FLOAT_LITERAL,
  STRING_LITERAL,
  CLASS_LITERAL,
  OPAQUE_LITERAL,

  // Instruction
  COPY,
  BINARY,
  CONVERT,
  CHECK_CAST,
  INSTANCE_OF,
  NEW,
  NEW_ARRAY,
  ARRAY_LENGTH,
  ARRAY_LOAD,
  ARRAY_STORE,
  FIELD_LOAD,
  FIELD_STORE,
  INVOKE,
  CONCAT,
  LAMBDA,
  OPAQUE,
  MONITOR,
  CAUGHT,
  // Instruction: Terminator
  GOTO,
  IF,
  SWITCH,
  RETURN,
  THROW,
  UNREACHABLE,

  // Values
  NULL_VALUE,
  INT_VALUE,
  STRING_VALUE,
  TYPE_VALUE,
  ENUM_VALUE,
  PARAMETER,
  CONTENT,
  CONJURED,
  ALLOCATION,
  OPERATION,

  // Regions
  FIELD_REGION,
  STATIC_REGION,
  ELEMENT_REGION;

  /** Whether this kind lies in the range, both ends included. */
  public boolean between(Kind first, Kind last) {
    return compareTo(first) >= 0 && compareTo(last) <= 0;
  }
}
