// A factory's caller owns what it returns.
package resources;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

public class ReaderFactory {
    private static BufferedReader open(File file) throws IOException {
        return new BufferedReader(new InputStreamReader(new FileInputStream(file), StandardCharsets.UTF_8));
    }

    private static BufferedReader openOrNull(File file) throws IOException {
        return file.exists() ? open(file) : null;
    }

    public String firstLine(File file) throws IOException {
        return open(file).readLine(); // expect: resource-leak
    }

    public String firstLineClosed(File file) throws IOException {
        try (BufferedReader in = open(file)) {
            return in.readLine();
        }
    }

    public String firstLineIfAny(File file) throws IOException {
        try (BufferedReader in = openOrNull(file)) {
            return in == null ? "" : in.readLine();
        }
    }
}
