// A failure that skips an assignment leaves null behind, in a method that the program calls too.
package nullness;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;

public class FailureBeforeAssignment {
    private static int firstByte(File file) throws IOException {
        InputStream in = null;
        try {
            in = new FileInputStream(file);
            return in.read();
        } finally {
            in.close(); // expect: null-dereference
        }
    }

    private static String host() {
        URL home = null;
        try {
            home = new URL("https://example.org/");
        } catch (IOException e) {
            e.printStackTrace();
        }
        return home.getHost();
    }

    public String describe(File file) throws IOException {
        return host() + firstByte(file);
    }
}
