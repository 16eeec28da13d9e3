// What a method returns keeps the resource behind it in use.
package resources;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.channels.FileLock;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.Map;

public class KeptByTheResult {
    public Iterator<Path> walk(Path root) throws IOException {
        return Files.walk(root).iterator();
    }

    public Path inArchive(URI archive) throws IOException {
        return FileSystems.newFileSystem(archive, Map.of()).getPath("/");
    }

    public FileLock lock(File file) throws IOException {
        RandomAccessFile marker = new RandomAccessFile(file, "rw");
        try {
            return marker.getChannel().lock();
        } catch (IOException e) {
            marker.close();
            throw e;
        }
    }

    public PreparedStatement prepare(Connection connection) throws SQLException {
        return connection.prepareStatement("select 1").unwrap(PreparedStatement.class);
    }

    public boolean anyEntry(Path root) throws IOException {
        return Files.walk(root).iterator().hasNext(); // expect: resource-leak
    }
}
