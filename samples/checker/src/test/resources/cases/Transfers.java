import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;

class Transfers {
  private static void begin(Connection db) throws SQLException {
    db.setAutoCommit(false);
  }

  private static void finish(Connection db, boolean succeeded) throws SQLException {
    if (succeeded) {
      db.commit();
    } else {
      db.rollback();
    }
  }

  void transfer(Connection db, Statement update) throws SQLException {
    begin(db); // expect: open-transaction
    update.execute("UPDATE accounts SET balance = 0");
    finish(db, true);
  }

  void transferSafely(Connection db, Statement update) throws SQLException {
    begin(db);
    boolean succeeded = false;
    try {
      update.execute("UPDATE accounts SET balance = 0");
      succeeded = true;
    } finally {
      finish(db, succeeded);
    }
  }

  void rollsBackOnlyAPart(Connection db, Savepoint mark, boolean failed) throws SQLException {
    begin(db); // expect: open-transaction
    if (failed) {
      db.rollback(mark);
    } else {
      db.commit();
    }
  }
}
