// A connection is closed through the statement that it made, or is not.
package resources;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;

public class ClosedThroughOwner {
    public void released(DataSource source) throws SQLException {
        Connection own = source.getConnection();
        Statement statement;
        try {
            statement = own.createStatement();
        } catch (SQLException e) {
            own.close();
            throw e;
        }
        try {
            statement.getConnection().close();
        } catch (SQLException e) {
            own.close();
        }
    }

    public void onlyTheStatement(DataSource source) throws SQLException {
        source.getConnection().createStatement().close(); // expect: resource-leak
    }
}
