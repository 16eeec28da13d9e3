// A helper that closes unless the resource is null or closed already closes it for its callers.
package resources;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

public class ClosingHelperWithTest {
    private static void close(Statement statement) {
        try {
            if (statement != null && !statement.isClosed()) {
                statement.close();
            }
        } catch (SQLException e) {
            System.err.println(statement.toString());
        }
    }

    public void run(Connection connection) throws SQLException {
        Statement statement = null;
        try {
            statement = connection.createStatement();
            statement.execute("vacuum");
        } finally {
            close(statement);
        }
    }

    public void runUnguarded(Connection connection) throws SQLException {
        Statement statement = connection.createStatement(); // expect: resource-leak
        statement.execute("vacuum");
        close(statement);
    }
}
