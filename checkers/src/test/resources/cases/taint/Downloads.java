// Input chooses a file, unless it is cut down to a name.
package taint;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.springframework.web.bind.annotation.RequestParam;

public class Downloads {
    private final Path root = Path.of("downloads");

    public byte[] read(@RequestParam String name) throws IOException {
        return Files.readAllBytes(root.resolve(name)); // expect: path-traversal
    }

    public boolean delete(@RequestParam String name) {
        return new File("downloads", name).delete(); // expect: path-traversal
    }

    public byte[] readByName(@RequestParam String name) throws IOException {
        return Files.readAllBytes(root.resolve(new File(name).getName()));
    }

    public byte[] readById(@RequestParam String id) throws IOException {
        return Files.readAllBytes(root.resolve(UUID.fromString(id) + ".pdf"));
    }
}
