package com.example.transactions;

import dev.pathwise.testkit.CheckerTester;
import dev.pathwise.testkit.Source;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class TransactionCheckerTest {
  private final CheckerTester tester = CheckerTester.of(new TransactionChecker());

  @Test
  void anEarlyReturnLeavesTheTransactionOpen() {
    tester.check(
        """
        class Orders {
          void save(java.sql.Connection db, boolean valid) throws java.sql.SQLException {
            db.setAutoCommit(false); // expect: open-transaction
            if (!valid) {
              return;
            }
            db.commit();
          }
        }
        """);
  }

  @TestFactory
  Stream<DynamicTest> everyCaseGetsTheFindingsThatItMarks() {
    return tester.analyze(Source.resources("cases")).tests();
  }
}
