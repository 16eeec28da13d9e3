package com.example.transactions;

import static dev.pathwise.ir.Casting.dynCast;

import dev.pathwise.checker.*;
import dev.pathwise.finding.*;
import dev.pathwise.state.*;
import java.util.List;

/** Reports a JDBC transaction that some path neither commits nor rolls back. */
public final class TransactionChecker implements Checker {
  private static final Rule RULE =
      new Rule(
          "open-transaction",
          "A transaction is left open",
          "Some path neither commits nor rolls back, so the database keeps its locks.",
          404,
          Rule.Category.BUG,
          "void m(DataSource s) throws SQLException { s.getConnection().setAutoCommit(false); }",
          "void m(Connection c) throws SQLException { c.setAutoCommit(false); c.commit(); }");

  /** For each connection that is in a transaction on this path, where it began. */
  private static final MapTrait<Value, Site> OPEN = Traits.map("open transactions");

  @Override
  public List<Rule> rules() {
    return List.of(RULE);
  }

  @Override
  public void register(Subscriptions on) {
    CallMatcher ends = CallMatcher.method("java.sql.Connection", "commit", "rollback");
    on.afterCall(CallMatcher.method("java.sql.Connection", "setAutoCommit"), this::setAutoCommit);
    on.afterCall(ends, this::end);
    on.afterFailedCall(ends, this::end);
    // Code that is not analysed may end the transaction.
    on.escape((value, context) -> context.transition(context.state().remove(OPEN, value)));
    on.methodExit(this::exit);
  }

  private void setAutoCommit(Call call, CheckerContext context) {
    IntValue enabled = dynCast(call.argument(0), IntValue.class);
    if (enabled != null && enabled.value() == 0) {
      context.transition(context.state().put(OPEN, call.receiver(), context.site()));
      context.note(call.receiver(), "a transaction begins");
    } else {
      end(call, context);
    }
  }

  private void end(Call call, CheckerContext context) {
    boolean isPartial = call.method().descriptor().contains("Savepoint");
    if (!isPartial && context.state().get(OPEN, call.receiver()) != null) {
      context.transition(context.state().remove(OPEN, call.receiver()));
      context.witness(call.receiver());
    }
  }

  private void exit(MethodExit exit, CheckerContext context) {
    context.state().get(OPEN).forEach((db, begun) -> leftOpen(db, begun, exit, context));
  }

  private void leftOpen(Value connection, Site begun, MethodExit exit, CheckerContext context) {
    String what = "the transaction on " + context.quote(connection, "the connection");
    Confidence confidence = context.guesses().isExact() ? Confidence.HIGH : Confidence.LOW;
    Report report =
        context
            .report(RULE, confidence, "nothing ends it on this path", what + " is left open")
            .about(connection)
            .at(begun, "the method ends with " + what + " open");
    // A method that never ends a transaction that its caller can see is a helper that begins one.
    if (connection.isInput() || connection.equals(exit.result())) {
      report.onlyIf(connection);
    }
  }
}
