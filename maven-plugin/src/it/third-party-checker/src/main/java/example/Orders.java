package example;

import java.sql.Connection;
import java.sql.SQLException;

public class Orders {
  public void save(Connection db, boolean valid) throws SQLException {
    db.setAutoCommit(false);
    if (valid) {
      db.commit();
    }
  }
}
