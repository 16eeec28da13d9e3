// A wrapper whose constructor does I/O can fail before it owns the stream.
package resources;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.Scanner;

public class WrapperThatThrows {
    public int firstByte(File file) throws IOException {
        InputStream raw = new FileInputStream(file); // expect: resource-leak
        try (InputStream in = new java.util.zip.GZIPInputStream(raw)) {
            return in.read();
        }
    }

    public int firstByteOfBoth(File file) throws IOException {
        try (InputStream raw = new FileInputStream(file);
                InputStream in = new java.util.zip.GZIPInputStream(raw)) {
            return in.read();
        }
    }

    public String prompt() {
        return new Scanner(System.in).nextLine();
    }

    public void greet(OutputStream borrowed) {
        PrintWriter out = new PrintWriter(borrowed);
        out.println("hello");
        out.flush();
    }
}
