package dev.pathwise.report.filter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.pathwise.finding.InputException;
import dev.pathwise.report.Identity;
import dev.pathwise.report.Printable;
import dev.pathwise.report.source.SavedText;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineTextTest {
  private static final String LINE =
      "src/Größe.java  acme.Größe  run  xss  s  0123abcd/456def  2\n";
  private static final String TEXT = "pathwise-baseline 1\n" + LINE + "end\n";

  @TempDir Path root;

  private String rewritten(byte[] saved) throws IOException {
    Path file = Files.write(root.resolve("baseline"), saved);
    Baseline.read(file).write(file);
    return Files.readString(file);
  }

  private void assertRefused(byte[] saved, String message) {
    assertThatThrownBy(() -> rewritten(saved))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(root.toString(), message);
  }

  private void assertRefused(String text, String message) {
    assertRefused(text.getBytes(UTF_8), message);
  }

  @Test
  void readsTheSameHoweverItWasSaved() throws IOException {
    for (byte[] saved :
        List.of(
            TEXT.replace("\n", "\r\n").getBytes(UTF_8),
            TEXT.replace("\n", "\r").getBytes(UTF_8),
            ("\ufeff" + TEXT).getBytes(UTF_8),
            ("\ufeff" + TEXT).getBytes(UTF_16LE),
            ("\n# ours\n" + TEXT.replace("\n", " \n\n\t")).getBytes(UTF_8),
            TEXT.replace("  ", "\t").strip().getBytes(UTF_8),
            TEXT.replace(LINE, LINE + LINE).getBytes(UTF_8))) {
      assertThat(rewritten(saved)).endsWith("count\n" + LINE + "end\n");
    }
  }

  @Test
  void damageIsAnErrorThatNamesItsCause() {
    assertRefused("", "is empty");
    assertRefused(LINE, ":1: the baseline does not start with");
    assertRefused(TEXT.replace("end\n", ""), "is cut short");
    assertRefused(TEXT + TEXT, ":4: the baseline goes on after");
    assertRefused(
        TEXT.replace(LINE, "<<<<<<< HEAD\n" + LINE + "=======\n>>>>>>> b\n"),
        ":2: the baseline has a merge conflict");
    assertRefused(TEXT.replace("baseline 1", "baseline 2"), "needs a newer Pathwise");
    assertRefused(TEXT.replace("  run", ""), ":2: the baseline is damaged");
    assertRefused(TEXT.replace("  2", "  -2"), "`-2` is not a count");
    assertRefused(TEXT.replace("abcd", "abc"), "is not a code hash");
    assertRefused(TEXT.replace("run", "r\\uZ"), "has a broken escape");
    assertRefused(TEXT.getBytes(ISO_8859_1), "is not UTF-8");
  }

  @Test
  void aMissingOrHugeFileIsRefused() throws IOException {
    Path file = root.resolve("baseline");
    assertThatThrownBy(() -> Baseline.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("does not exist");
    assertThatThrownBy(() -> Baseline.read(root)).hasMessageContaining("is not a file");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(33 << 20);
    }
    assertThatThrownBy(() -> Baseline.read(file)).hasMessageContaining("limit of 32 MB");
  }

  @Test
  void anyNameSurvivesTheFile() throws IOException {
    Random random = new Random(1);
    List<String> pieces =
        List.of(
            "a", "é", "😀", " ", "\t", "\n", "\r", "#", "-", "<<<<<<<", "=======", "\\", "u0041",
            "\0", "\u00a0", "\u2028", "\ud800", "\ufffd", "end");
    Supplier<String> name =
        () ->
            random
                .ints(random.nextInt(4), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
    for (int round = 0; round < 1_000; round++) {
      Multiset<Entry> entries = HashMultiset.create();
      for (int i = 0; i < 3; i++) {
        Identity identity = new Identity(name.get(), name.get(), name.get(), name.get(), "");
        entries.add(new Entry(name.get(), identity, ""), 1 + random.nextInt(3));
      }
      String text = SavedText.decode(BaselineText.format(entries).getBytes(UTF_8), UTF_8);
      assertThat(BaselineText.parse(text, "baseline")).containsExactlyInAnyOrderElementsOf(entries);
    }
  }

  @Test
  void aMutatedFileIsReadOrRefusedInOneLine() throws IOException {
    Random random = new Random(2);
    byte[] clean = TEXT.replace(LINE, LINE + LINE.replace("run", "a\\u0020b")).getBytes(UTF_8);
    int refused = 0;
    for (int round = 0; round < 10_000; round++) {
      byte[] bytes =
          Arrays.copyOf(
              clean, round % 10 == 0 ? 1 + random.nextInt(clean.length + 9) : clean.length);
      for (int edits = random.nextInt(4); edits > 0; edits--) {
        bytes[random.nextInt(bytes.length)] =
            random.nextBoolean() ? (byte) random.nextInt(256) : clean[random.nextInt(clean.length)];
      }
      Multiset<Entry> read;
      try {
        read = BaselineText.parse(SavedText.decode(bytes, UTF_8), "baseline");
      } catch (InputException e) {
        assertThat(e.getMessage()).contains("baseline").isEqualTo(Printable.of(e.getMessage()));
        refused++;
        continue;
      }
      assertThat(read).isNotEmpty();
      assertThat(BaselineText.parse(BaselineText.format(read), "baseline"))
          .containsExactlyInAnyOrderElementsOf(read);
    }
    assertThat(refused).isBetween(2_000, 8_000);
  }
}
