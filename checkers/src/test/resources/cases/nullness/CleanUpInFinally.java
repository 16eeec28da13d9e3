// A finally block also runs when the variable was never assigned.
package nullness;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

public class CleanUpInFinally {
    public int first(String name) throws IOException {
        InputStream in = null;
        try {
            in = new FileInputStream(name);
            return in.read();
        } finally {
            in.close(); // expect: null-dereference
        }
    }

    public int firstGuarded(String name) throws IOException {
        InputStream in = null;
        try {
            in = new FileInputStream(name);
            return in.read();
        } finally {
            if (in != null) {
                in.close();
            }
        }
    }
}
