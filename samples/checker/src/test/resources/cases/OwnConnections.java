import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.function.Consumer;
import javax.sql.DataSource;

class OwnConnections {
  Connection begin(DataSource pool) throws SQLException {
    Connection db = pool.getConnection();
    db.setAutoCommit(false);
    return db;
  }

  void neverCommits(DataSource pool) throws SQLException {
    try (Connection db = begin(pool); // expect: open-transaction
        Statement delete = db.createStatement()) {
      delete.execute("DELETE FROM carts");
    }
  }

  void commitsOrRollsBack(DataSource pool) throws SQLException {
    try (Connection db = begin(pool)) {
      try (Statement delete = db.createStatement()) {
        delete.execute("DELETE FROM carts");
        db.commit();
      } catch (SQLException e) {
        db.rollback();
        throw e;
      }
    }
  }

  void handsOver(DataSource pool, Consumer<Connection> owner) throws SQLException {
    owner.accept(begin(pool));
  }

  void commitsEachStatement(DataSource pool) throws SQLException {
    try (Connection db = pool.getConnection()) {
      db.setAutoCommit(true);
    }
  }
}
