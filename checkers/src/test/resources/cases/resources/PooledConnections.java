// A connection from a pool must go back on every path.
package resources;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;

public class PooledConnections {
    private final DataSource pool;

    public PooledConnections(DataSource pool) {
        this.pool = pool;
    }

    public void purge() throws SQLException {
        Connection db = pool.getConnection(); // expect: resource-leak
        try (Statement delete = db.createStatement()) {
            delete.executeUpdate("DELETE FROM carts");
        }
        db.close();
    }

    public int count() throws SQLException {
        try (Connection db = pool.getConnection();
                PreparedStatement query = db.prepareStatement("SELECT count(*) FROM carts");
                ResultSet rows = query.executeQuery()) {
            return rows.next() ? rows.getInt(1) : 0;
        }
    }

    public void touch(Connection borrowed) throws SQLException {
        PreparedStatement update = borrowed.prepareStatement("UPDATE carts SET seen = 1"); // expect: resource-leak
        update.executeUpdate();
    }

    public boolean any(Connection borrowed) throws SQLException {
        ResultSet rows;
        try (Statement query = borrowed.createStatement()) {
            rows = query.executeQuery("SELECT id FROM carts");
        }
        return rows.next(); // expect: use-after-close
    }
}
