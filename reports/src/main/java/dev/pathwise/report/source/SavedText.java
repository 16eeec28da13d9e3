package dev.pathwise.report.source;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Decodes a text file as editors save it. */
public final class SavedText {
  private SavedText() {}

  /**
   * The text with LF line ends. A byte order mark overrides {@code encoding}; bytes that do not
   * decode become U+FFFD.
   */
  public static String decode(byte[] bytes, Charset encoding) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(new ByteArrayInputStream(bytes))
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      ByteOrderMark mark = in.getBOM();
      int start = mark == null ? 0 : mark.length();
      Charset charset = mark == null ? encoding : Charset.forName(mark.getCharsetName());
      return withLineFeeds(new String(bytes, start, bytes.length - start, charset));
    }
  }

  /** Turns CRLF and CR into LF. */
  public static String withLineFeeds(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }
}
