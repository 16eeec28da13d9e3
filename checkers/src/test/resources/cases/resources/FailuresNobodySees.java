// A leak needs a failure that happens: no getter, failed assertion or misuse far down is one.
package resources;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;

public class FailuresNobodySees {
    private InputStream current;

    private static void closeQuietly(Connection connection) {
        try {
            if (!connection.isClosed()) {
                connection.close();
            }
        } catch (SQLException e) {
            e.printStackTrace();
        }
    }

    public void ping(DataSource source) throws SQLException {
        Connection connection = source.getConnection();
        try {
            connection.commit();
        } finally {
            closeQuietly(connection);
        }
    }

    public void pingUnguarded(DataSource source) throws SQLException {
        Connection connection = source.getConnection(); // expect: resource-leak
        connection.commit();
        closeQuietly(connection);
    }

    public RandomAccessFile openAtEnd(File file, long[] size) throws IOException {
        RandomAccessFile log = new RandomAccessFile(file, "rw");
        size[0] = log.length();
        return log;
    }

    public void open(File file, boolean first, boolean quiet) throws IOException {
        InputStream in = new FileInputStream(file);
        assert first || quiet;
        current = in;
    }
}
