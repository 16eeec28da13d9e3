// The rows of a database's metadata have a statement of their own, or none.
package resources;

import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;

public class RowsOfMetadata {
    private final DatabaseMetaData metadata;

    public RowsOfMetadata(DatabaseMetaData metadata) {
        this.metadata = metadata;
    }

    public boolean hasStatement() throws SQLException {
        try (ResultSet rows = metadata.getSchemas()) {
            return rows.getStatement() != null;
        }
    }

    public boolean hasStatementTooLate() throws SQLException {
        ResultSet rows = metadata.getSchemas();
        rows.close();
        return rows.next(); // expect: use-after-close
    }
}
