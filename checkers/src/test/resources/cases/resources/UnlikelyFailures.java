// A leak that needs an unlikely failure is of low confidence; one on a failing read is not.
package resources;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.util.Properties;

public class UnlikelyFailures {
    private InputStream current;

    private static boolean close(AutoCloseable target) throws Exception {
        if (target == null) {
            return false;
        }
        target.close();
        return true;
    }

    private static boolean closeSilently(Closeable target) {
        try {
            return close(target);
        } catch (Exception ignored) {
            return false;
        }
    }

    public int closedThroughTwoHelpers(File file) throws IOException {
        InputStream in = new FileInputStream(file);
        try {
            return in.read();
        } finally {
            closeSilently(in);
        }
    }

    public void bundled(Properties into) throws IOException {
        InputStream in = getClass().getResourceAsStream("defaults"); // expect-low: resource-leak
        if (in != null) {
            into.load(in);
            in.close();
        }
    }

    public void external(Properties into, File file) throws IOException {
        InputStream in = new FileInputStream(file); // expect: resource-leak
        into.load(in);
        in.close();
    }

    public void closedUnlessClosedAlready(String host) throws IOException {
        Socket socket = new Socket(host, 7);
        if (!socket.isClosed()) {
            socket.close();
        }
    }

    public Socket tuned(String host) throws IOException {
        Socket socket = new Socket(host, 7);
        socket.setSoTimeout(100);
        return socket;
    }

    public void keptInAField(File file) throws IOException {
        current = new FileInputStream(file);
        current.read();
        current = null;
    }
}
