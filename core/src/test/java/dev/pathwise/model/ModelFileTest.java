package dev.pathwise.model;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pathwise.finding.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFileTest {
  private static final String CLEAN =
      """
      pathwise-models 1
      class a.Größe, a.Other
        größe(String, int[]), new: nullable, flows this 0 -> return, sink xss 0, not pure
      annotation a.Remote
        source, tag Mine
      """;

  @TempDir Path folder;

  private Models load(byte[] content) throws IOException {
    return Models.load(List.of(Files.write(folder.resolve("my.models"), content)));
  }

  private static String answers(Models models) {
    return models.find(List.of("a/Größe"), "größe", "(Ljava/lang/String;[I)[B")
        + " "
        + models.forAnnotation("a/Remote");
  }

  @Test
  void aFileReadsTheSameHoweverItWasSavedOrSpaced() throws IOException {
    String untidy =
        """

        # A title
        Pathwise-Models\t1  # the version
        \tCLASS   a.Größe ,
           # between the lines
           a.Other
        größe ( String , int [ ] ) ,NEW :
        NULLABLE,Flows THIS 0->Return,sink  XSS\u00A00 , Not Pure
        Annotation a.Remote
        Source
        TAG Mine""";
    for (String text :
        List.of(CLEAN, "\uFEFF" + CLEAN.replace("\n", "\r\n"), CLEAN.replace('\n', '\r'), untidy)) {
      assertThat(answers(load(text.getBytes(UTF_8))))
          .startsWith("[nullable, flows this 0 -> return, sink xss 0] ")
          .contains("source return", "tag Mine");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          m nullable                | expected 'METHOD: EFFECT'
          m: nulable                | unknown effect 'nulable'
          m: pure nonnull           | write 'pure', with commas between effects
          m: pure,, reads           | an effect is missing
          m: nonnull, nullable      | nonnull contradicts nullable
          m: returns                | write 'returns SLOT'
          m: returns first          | 'first' is not a slot
          m: returns -1             | '-1' is not a slot
          m: returns args           | not 'args'
          m: flows 0 return         | write 'flows SLOT... -> SLOT'
          m: flows 0 -> args        | write 'flows SLOT... -> SLOT'
          m: sink sqli 0            | unknown rule 'sqli'
          m: range 5 1              | the range is empty
          m: range 0 1e9            | '1e9' is not a bound
          m: throws int             | 'int' is not a class or array type
          m: not sink xss           | with no operands
          m(String: pure            | must end with ')'
          m(String name): pure      | leave out parameter names
          m(List<String>): pure     | write the erased type
          m(Map<K, V>): pure        | write the erased type
          m(.., int): pure          | '..' must come last
          void m(): pure            | is not a method
          : pure                    | a method is missing
          m: pure,                  | the file ends after
          class a..B                | 'a..B' is not a class name
          class a.B extends a.C     | is not a class name
          class a.*                 | is not a class name
          """)
  void aMistakeIsNamedWithItsFileAndLine(String line, String message) {
    byte[] content = ("pathwise-models 1\r\n\r\nclass a.B # note\r\n" + line).getBytes(UTF_8);
    assertThatThrownBy(() -> load(content))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith(folder.resolve("my.models") + ":4: ")
        .hasMessageContaining(message);
  }

  @Test
  void aFileThatCannotBeUsedIsRefusedWithItsCause() {
    Map<String, byte[]> refusals =
        Map.of(
            ":1: a model file starts with", new byte[0],
            "reads model format 1, not '2'", "pathwise-models 2".getBytes(UTF_8),
            ":2: expected 'class NAME'", "pathwise-models 1\nm: pure".getBytes(UTF_8),
            ":3: an annotation takes only",
                "pathwise-models 1\nannotation a.B\npure".getBytes(UTF_8),
            "not '?[2J'", "pathwise-models \033[2J".getBytes(UTF_8),
            "saved as UTF-8", CLEAN.getBytes(UTF_16),
            "at most 2 MB", new byte[ModelFile.MAX_BYTES + 1]);
    refusals.forEach(
        (message, content) ->
            assertThatThrownBy(() -> load(content))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message));
    assertThatThrownBy(() -> Models.load(List.of(folder.resolve("gone"))))
        .hasMessageEndingWith("gone: no such model file");
    assertThatThrownBy(() -> Models.load(List.of(folder)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("cannot read");
  }

  @Test
  void aMutatedFileLoadsOrIsRefusedByLine() {
    List<String> pieces =
        new ArrayList<>(
            Line.words(
                ", : ( ) * .. ... [] _ . $ / -> # 0 300 args this return not class new max ß"));
    pieces.addAll(List.of(" ", "\n", "\0", ""));
    Stream.of(EffectKind.values()).forEach(kind -> pieces.add(", " + kind.keyword() + " 0"));
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 20_000; round++) {
      StringBuilder text =
          new StringBuilder(CLEAN.replace("not pure", "range 0 9, throws a.B, returns 1"));
      for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        text.replace(
            at,
            at + random.nextInt(5),
            pieces.get(random.nextInt(random.nextBoolean() ? 28 : pieces.size())));
      }
      try {
        assertThat(answers(new Models(List.of(new ModelFile("f", text.toString(), false)))))
            .startsWith("[");
      } catch (InputException e) {
        assertThat(e).hasMessageMatching("f:\\d+: \\P{Cc}+");
        refused++;
      }
    }
    assertThat(refused).isBetween(1_000, 19_500);
  }

  @Test
  void theManualsExampleLoadsAndEveryEffectIsExplained() throws IOException {
    String manual = Files.readString(Path.of("../docs/models.md"));
    int start = manual.indexOf("pathwise-models 1");
    Models models = load(manual.substring(start, manual.indexOf("```", start)).getBytes(UTF_8));
    assertThat(models.find(List.of("java/lang/Throwable"), "getMessage", "()Ljava/lang/String;"))
        .hasToString("[pure]");
    for (EffectKind kind : EffectKind.values()) {
      assertThat(manual).containsPattern("`" + kind.keyword() + "[ `]");
    }
  }
}
