// Input chooses the host that is fetched, or only a query on a fixed host.
package taint;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import org.springframework.web.bind.annotation.RequestParam;

public class Fetches {
    public byte[] preview(@RequestParam String link) throws IOException {
        try (InputStream in = new URL(link).openStream()) { // expect: ssrf
            return in.readAllBytes();
        }
    }

    public String status(@RequestParam String host, HttpClient client) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create("https://" + host + "/status")).build(); // expect-one: ssrf
        return client.send(request, HttpResponse.BodyHandlers.ofString()).body(); // expect-one: ssrf
    }

    public byte[] search(@RequestParam String words) throws IOException {
        String query = URLEncoder.encode(words, StandardCharsets.UTF_8);
        try (InputStream in = new URL("https://example.com/search?q=" + query).openStream()) {
            return in.readAllBytes();
        }
    }
}
