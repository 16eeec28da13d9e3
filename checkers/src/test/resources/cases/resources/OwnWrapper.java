// A class of the program's own that opens a stream and closes it in close().
package resources;

import java.io.Closeable;
import java.io.File;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;

public class OwnWrapper {
    public static final class Journal implements Closeable {
        private final Writer out;

        public Journal(File file) throws IOException {
            out = new FileWriter(file);
        }

        public void add(String entry) throws IOException {
            out.write(entry);
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }

    public void note(File file, String entry) throws IOException {
        Journal journal = new Journal(file); // expect: resource-leak
        journal.add(entry);
    }

    public void noteAndClose(File file, String entry) throws IOException {
        try (Journal journal = new Journal(file)) {
            journal.add(entry);
        }
    }
}
