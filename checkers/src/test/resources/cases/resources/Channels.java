// Closing a channel closes the stream that it came from.
package resources;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.concurrent.Executor;

public class Channels {
    public long size(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file); // expect: resource-leak
        return channel.size();
    }

    public long sizeThroughStream(File file) throws IOException {
        try (FileChannel channel = new FileInputStream(file).getChannel()) {
            return channel.size();
        }
    }

    public boolean hasEntries(Path folder) throws IOException {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            return entries.iterator().hasNext();
        }
    }

    public Properties settings(Path file) throws IOException {
        Properties settings = new Properties();
        settings.load(Files.newInputStream(file)); // expect: resource-leak
        return settings;
    }

    public void serve(ServerSocket server, Executor workers) throws IOException {
        Socket client = server.accept();
        workers.execute(() -> {
            try (client) {
                client.getOutputStream().write(1);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
