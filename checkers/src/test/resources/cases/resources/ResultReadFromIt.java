// A number or a text that was read from a resource does not keep the resource.
package resources;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;

public class ResultReadFromIt {
    public int entries(File archive) throws IOException {
        return new java.util.zip.ZipFile(archive).size(); // expect: resource-leak
    }

    public int count(Connection connection) throws SQLException {
        ResultSet rows = connection.createStatement().executeQuery("select 1"); // expect: resource-leak
        return rows.getInt(1);
    }

    public String firstLine(File file) throws IOException {
        return new BufferedReader(new FileReader(file)).readLine(); // expect: resource-leak
    }

    public BufferedReader reader(File file) throws IOException {
        return new BufferedReader(new FileReader(file));
    }

    public InputStream reply(URL url) throws IOException {
        return url.openConnection().getInputStream();
    }
}
