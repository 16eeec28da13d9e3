// A normalised path that is tested to lie under a fixed folder is safe; one that is not normalised is not.
package taint;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.web.bind.annotation.RequestParam;

public class ConfinedPaths {
    private final Path root = Path.of("downloads").toAbsolutePath();

    public byte[] confined(@RequestParam String name) throws IOException {
        Path file = root.resolve(name).normalize();
        if (!file.startsWith(root)) {
            throw new IOException("outside the folder");
        }
        return Files.readAllBytes(file);
    }

    public byte[] notNormalised(@RequestParam String name) throws IOException {
        Path file = root.resolve(name);
        if (!file.startsWith(root)) {
            throw new IOException("outside the folder");
        }
        return Files.readAllBytes(file); // expect: path-traversal
    }
}
