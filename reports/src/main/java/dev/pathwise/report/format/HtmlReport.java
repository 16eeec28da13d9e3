package dev.pathwise.report.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import dev.pathwise.report.Report;
import dev.pathwise.report.source.SavedText;
import java.io.IOException;
import java.util.Base64;

/** One page with its style, script and data inside. The script draws the data as text nodes. */
final class HtmlReport {
  private HtmlReport() {}

  static String render(Report report) throws IOException {
    String script = resource("list.js") + resource("path.js") + resource("report.js");
    // The page's security policy lets only the script of this hash run.
    byte[] hash = Hashing.sha256().hashString(script, UTF_8).asBytes();
    // The data goes in last, so that nothing in it is taken for a slot.
    return resource("report.html")
        .replace("@SCRIPT_HASH@", Base64.getEncoder().encodeToString(hash))
        .replace("@STYLE@", resource("report.css"))
        .replace("@SCRIPT@", script)
        .replace("@DATA@", HtmlData.of(report));
  }

  /** Browsers hash a script with LF line ends, whatever a checkout has made of them. */
  private static String resource(String name) throws IOException {
    return SavedText.withLineFeeds(
        Resources.toString(Resources.getResource(HtmlReport.class, name), UTF_8));
  }
}
