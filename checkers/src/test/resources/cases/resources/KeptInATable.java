// A stream that a helper keeps in a table or a static field is not its caller's to close.
package resources;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

public class KeptInATable {
    private static PrintStream log;
    private final OutputStream[] parts = new OutputStream[8];

    private OutputStream part(int index, File file) throws IOException {
        OutputStream out = new java.io.BufferedOutputStream(new FileOutputStream(file));
        parts[index] = out;
        return out;
    }

    private static OutputStream fresh(File file) throws IOException {
        return new java.io.BufferedOutputStream(new FileOutputStream(file));
    }

    private static void logTo(PrintStream stream, Runnable listener) {
        listener.run();
        log = stream;
    }

    public void put(int index, File file) throws IOException {
        part(index, file).write(index);
    }

    public void putInFresh(File file) throws IOException {
        fresh(file).write(0); // expect: resource-leak
    }

    public void redirect(File file, Runnable listener) throws IOException {
        logTo(new PrintStream(new FileOutputStream(file)), listener);
    }
}
