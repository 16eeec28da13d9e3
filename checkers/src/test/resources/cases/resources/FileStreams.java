// Streams of lines and of paths hold a file open, unlike other streams.
package resources;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

public class FileStreams {
    public long lines(Path file) throws IOException {
        return Files.lines(file).count(); // expect: resource-leak
    }

    public List<Path> entries(Path folder) throws IOException {
        return Files.list(folder).sorted().toList(); // expect: resource-leak
    }

    public long blankLines(Path file) throws IOException {
        try (Stream<String> blank = Files.lines(file).filter(String::isBlank)) {
            return blank.count();
        }
    }

    public Stream<String> names(Path folder) throws IOException {
        return Files.walk(folder).map(Path::toString);
    }

    public long inMemory(Path file) throws IOException {
        return Files.readAllLines(file).stream().count();
    }
}
