package dev.pathwise.scan;

/** What to show of one method. */
public enum DumpFormat {
  /** Its IR. */
  IR,
  /** Its summary. */
  SUMMARY,
  /** The states explored in it, as DOT. */
  GRAPH
}
