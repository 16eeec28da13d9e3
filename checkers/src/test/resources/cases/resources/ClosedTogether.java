// A helper that closes each of its arguments in a loop closes the last one too.
package resources;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

public class ClosedTogether {
    private static void closeAll(Closeable... all) {
        for (Closeable each : all) {
            try {
                if (each != null) {
                    each.close();
                }
            } catch (IOException e) {
                e.printStackTrace();
            }
        }
    }

    public int read(Closeable first, Closeable second, Closeable third, File file) throws IOException {
        InputStream in = new FileInputStream(file);
        try {
            return in.read();
        } finally {
            closeAll(first, second, third, in);
        }
    }

    public int readAndForget(Closeable first, Closeable second, File file) throws IOException {
        InputStream in = new FileInputStream(file); // expect: resource-leak
        try {
            return in.read();
        } finally {
            closeAll(first, second);
        }
    }
}
