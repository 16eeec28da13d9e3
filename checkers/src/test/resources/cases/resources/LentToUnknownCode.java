// A method that closes a stream after lending it still owns it, and must close it on failure too.
package resources;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

public class LentToUnknownCode {
    public interface Parser {
        void parse(InputStream in) throws IOException;
    }

    public void load(File file, Parser parser) throws IOException {
        InputStream in = new FileInputStream(file); // expect: resource-leak
        parser.parse(in);
        in.close();
    }

    public void loadSafely(File file, Parser parser) throws IOException {
        try (InputStream in = new FileInputStream(file)) {
            parser.parse(in);
        }
    }

    public void handOver(File file, Parser parser) throws IOException {
        parser.parse(new FileInputStream(file));
    }

    public void loadOrDiscard(File file, Parser parser, Parser discarder) throws IOException {
        InputStream in = new FileInputStream(file);
        try {
            parser.parse(in);
        } catch (IOException e) {
            discarder.parse(in);
            throw e;
        }
        in.close();
    }
}
