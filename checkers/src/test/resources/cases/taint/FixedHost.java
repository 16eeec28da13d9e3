// Input after a fixed host and a slash cannot choose the host; without the slash it can.
package taint;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.http.HttpRequest;
import org.springframework.web.bind.annotation.RequestParam;

public class FixedHost {
    public HttpRequest book(@RequestParam String isbn) {
        return HttpRequest.newBuilder(URI.create("https://example.com/books?isbn=" + isbn)).build();
    }

    public byte[] anywhere(@RequestParam String rest) throws IOException {
        try (InputStream in = new URL("https://example.com" + rest).openStream()) { // expect: ssrf
            return in.readAllBytes();
        }
    }
}
