// A wrapper with its own close may leave open what it wraps.
package resources;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;

public class ShieldedFromClose {
    private static final class Shield extends FilterOutputStream {
        Shield(OutputStream out) {
            super(out);
        }

        @Override
        public void close() throws IOException {
            flush();
        }
    }

    private static void writePacked(OutputStream out) throws IOException {
        new GZIPOutputStream(new Shield(out)).close();
    }

    public void writeParts(OutputStream out) throws IOException {
        writePacked(out);
        out.write(0);
    }

    public void writeShielded(OutputStream out) throws IOException {
        new GZIPOutputStream(new Shield(out)).close();
        out.write(0);
    }

    public void writeUnshielded(OutputStream out) throws IOException {
        new GZIPOutputStream(out).close();
        out.write(0); // expect: use-after-close
    }
}
