package dev.pathwise.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.pathwise.finding.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The text of a model file, with lines ended by LF, and how it falls into sections. */
record ModelFile(String name, String text, boolean builtIn) {
  static final int MAX_BYTES = 2 << 20;

  private static final String MAGIC = "pathwise-models";
  private static final String VERSION = "1";
  private static final String FIRST_LINE =
      "a model file starts with '" + MAGIC + " " + VERSION + "'";

  static ModelFile read(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new InputException(
            path + ": a model file may hold at most " + (MAX_BYTES >> 20) + " MB; split it");
      }
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      String plain =
          text.replace("\uFEFF", "")
              .replace('\u00A0', ' ')
              .replace("\r\n", "\n")
              .replace('\r', '\n');
      return new ModelFile(path.toString(), plain, false);
    } catch (NoSuchFileException e) {
      throw new InputException(path + ": no such model file", e);
    } catch (CharacterCodingException e) {
      throw new InputException(path + ": a model file must be saved as UTF-8", e);
    } catch (IOException e) {
      throw new InputException(path + ": cannot read the model file: " + e, e);
    }
  }

  static ModelFile builtIn(String name) {
    String resource = "dev/pathwise/model/".concat(name);
    // Asking the module skips the parent loaders, which would search the whole JDK first.
    try (InputStream in = ModelFile.class.getModule().getResourceAsStream(resource)) {
      return new ModelFile(
          name, new String(requireNonNull(in, resource).readAllBytes(), UTF_8), true);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The sections. A user's are checked at once; built-in ones are parsed when first needed. */
  List<Section> sections() {
    List<Line> lines = lines();
    checkVersion(lines.isEmpty() ? new Line(name, 1, "") : lines.get(0));
    List<Section> sections = new ArrayList<>();
    Section current = null;
    for (int i = 1; i < lines.size(); i++) {
      Line line = lines.get(i);
      Section opened = Section.openedBy(line, builtIn);
      if (opened != null) {
        sections.add(opened);
        current = opened;
      } else if (current != null) {
        current.add(line);
      } else {
        throw line.error(
            "expected 'class NAME' or 'annotation NAME', not " + Line.quote(line.text()));
      }
    }
    if (!builtIn) {
      for (Section section : sections) {
        section.check();
      }
    }
    return sections;
  }

  private static void checkVersion(Line first) {
    String version = first.after(MAGIC);
    if (version == null) {
      throw first.error(FIRST_LINE);
    }
    if (!version.equals(VERSION)) {
      throw first.error(
          "this Pathwise reads model format " + VERSION + ", not " + Line.quote(version));
    }
  }

  private List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    StringBuilder pending = new StringBuilder();
    int firstNumber = 0;
    int start = 0;
    for (int number = 1; start < text.length(); number++) {
      int end = text.indexOf('\n', start);
      String raw = text.substring(start, end < 0 ? text.length() : end);
      start += raw.length() + 1;
      int comment = raw.indexOf('#');
      String content = (comment < 0 ? raw : raw.substring(0, comment)).strip();
      if (content.isEmpty()) {
        continue;
      }
      char last = content.charAt(content.length() - 1);
      if (last == ',' || last == ':') {
        firstNumber = pending.isEmpty() ? number : firstNumber;
        pending.append(content).append(' ');
      } else if (pending.isEmpty()) {
        lines.add(new Line(name, number, content));
      } else {
        lines.add(new Line(name, firstNumber, pending.append(content).toString()));
        pending.setLength(0);
      }
    }
    if (!pending.isEmpty()) {
      throw new Line(name, firstNumber, "").error("the file ends after ',' or ':'");
    }
    return lines;
  }
}
