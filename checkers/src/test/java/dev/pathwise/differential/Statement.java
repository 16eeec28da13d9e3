package dev.pathwise.differential;

import java.util.List;

/** A statement of a generated program. Any one can be deleted, and the rest still compiles. */
sealed interface Statement {
  record Simple(String text) implements Statement {}

  /** A return under a condition; {@code value} is empty in a void method. */
  record EarlyReturn(String condition, String value) implements Statement {}

  /** A call that can be replaced by the helper's body; {@code target} is empty for a void one. */
  record Call(String target, int helper, List<String> arguments) implements Statement {}

  /** An {@code if}, loop, {@code switch} or {@code try}. */
  record Compound(List<Clause> clauses, String end) implements Statement {}

  /** A line that opens a block, and the block; {@code caught} is a catch clause's class. */
  record Clause(String header, List<Statement> body, String caught) {
    Clause(String header, List<Statement> body) {
      this(header, body, "");
    }
  }
}
