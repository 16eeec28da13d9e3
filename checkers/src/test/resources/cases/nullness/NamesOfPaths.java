// Only a root has no name, which matters to code that takes any path and not to code that takes files.
package nullness;

import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;

public class NamesOfPaths {
    public static String ofAnyPath(Path path) {
        if (path == null) {
            return "";
        }
        return path.getFileName().toString(); // expect: null-dereference
    }

    public static String ofDocument(Path document) {
        return document.getFileName().toString(); // expect-low: null-dereference
    }

    public Function<Path, String> namer() {
        return path -> path.getFileName().toString(); // expect: null-dereference
    }

    public long countHidden(Stream<Path> entries) {
        return entries.filter(entry -> entry.getFileName().toString().startsWith(".")).count();
    }
}
