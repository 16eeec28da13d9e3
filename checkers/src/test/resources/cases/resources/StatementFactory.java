// A statement that is made to be returned is left to its connection if setting it up fails.
package resources;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;

public class StatementFactory {
    public PreparedStatement prepared(Connection connection, long id) throws SQLException {
        PreparedStatement statement = connection.prepareStatement("delete from orders where id = ?");
        statement.setLong(1, id);
        return statement;
    }

    public void executed(Connection connection) throws SQLException {
        PreparedStatement statement = connection.prepareStatement("delete from orders"); // expect: resource-leak
        statement.executeUpdate();
        statement.close();
    }
}
