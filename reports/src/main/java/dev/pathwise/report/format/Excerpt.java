package dev.pathwise.report.format;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.gson.stream.JsonWriter;
import dev.pathwise.report.Printable;
import dev.pathwise.report.source.SourceFile;
import dev.pathwise.report.source.Token;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The lines of one file that the HTML report carries: those near a finding or a step. */
final class Excerpt {
  private static final int MARGIN = 25;
  private static final int MAX_LINE_LENGTH = 1000;

  private final int index;
  private final String path;
  private final @Nullable SourceFile source;
  private final BitSet included = new BitSet();

  Excerpt(int index, String path, @Nullable SourceFile source) {
    this.index = index;
    this.path = path;
    this.source = source;
  }

  int index() {
    return index;
  }

  void include(int line) {
    if (source != null && line >= 1 && line <= source.lines().size()) {
      included.set(Math.max(1, line - MARGIN), Math.min(source.lines().size(), line + MARGIN) + 1);
    }
  }

  void write(JsonWriter json) throws IOException {
    json.beginObject().name("path").value(Printable.of(path)).name("lines").beginObject();
    if (source != null) {
      for (int line = included.nextSetBit(0); line >= 0; line = included.nextSetBit(line + 1)) {
        String text = Ascii.truncate(source.line(line), MAX_LINE_LENGTH, "...");
        json.name(Integer.toString(line)).value(Printable.of(text));
      }
    }
    json.endObject().name("spans").beginObject();
    for (Map.Entry<Integer, List<String>> line : spans().entrySet()) {
      json.name(line.getKey().toString()).value(String.join(" ", line.getValue()));
    }
    json.endObject().endObject();
  }

  /**
   * The comments and literals of each line, as {@code kind:start:end}. They may begin before the
   * excerpt does, so the page cannot find them itself.
   */
  private Map<Integer, List<String>> spans() {
    Map<Integer, List<String>> spans = new TreeMap<>();
    for (Token token : source == null ? List.<Token>of() : source.tokens()) {
      if (token.kind() != Token.Kind.COMMENT && token.kind() != Token.Kind.QUOTED) {
        continue;
      }
      String kind = token.kind() == Token.Kind.COMMENT ? "comment" : "quoted";
      int line = token.line();
      int start = token.column() - 1;
      for (String part : Splitter.on('\n').split(token.text())) {
        if (included.get(line)) {
          String span = kind + ":" + start + ":" + (start + part.length());
          spans.computeIfAbsent(line, n -> new ArrayList<>()).add(span);
        }
        line++;
        start = 0;
      }
    }
    return spans;
  }
}
