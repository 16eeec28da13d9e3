package dev.pathwise.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ModelLookupTest {
  private static final String GETTER = "()Ljava/lang/String;";

  private static Models models(String builtIn, String user) {
    return new Models(
        List.of(
            new ModelFile("built-in", "pathwise-models 1\n" + builtIn, true),
            new ModelFile("user", "pathwise-models 1\n" + user, false)));
  }

  private static List<String> effects(Models models, String name, String descriptor) {
    return models.find(List.of("a/Sub", "a/Base"), name, descriptor).effects().stream()
        .map(Effect::toString)
        .toList();
  }

  private static List<String> effects(String line, String name, String descriptor) {
    return effects(models("", "class a.Sub\n" + line), name, descriptor);
  }

  @Test
  void effectsAddUpAcrossFilesAndSupertypesWithoutRepeats() {
    Models models =
        models("class a.Base\n m: pure, tag x", "class a.Sub\n m: tag y, pure\n m: source");
    assertThat(effects(models, "m", GETTER))
        .containsExactly("source return", "tag y", "pure", "tag x");
    Model model = models.find(List.of("a/Sub", "a/Base"), "m", GETTER);
    assertThat(model.all(EffectKind.TAG)).map(tag -> tag.word(0)).containsExactly("y", "x");
    assertThat(model.first(EffectKind.SOURCE).slot(0)).isEqualTo(Effect.RETURN);
    assertThat(model.first(EffectKind.LOCKS)).isNull();
    assertThat(models.find(List.of("a/Sub"), "other", GETTER)).isSameAs(Model.NONE);
  }

  @Test
  void theNearestClassDescribesTheResult() {
    Models models =
        models("class a.Sub\n m: returns this", "class a.Base\n m: nullable, maybe-empty, pure");
    assertThat(effects(models, "m", GETTER)).containsExactly("returns this", "pure");
  }

  @Test
  void aUsersLineBeatsAMoreSpecificBuiltInOne() {
    Models models = models("class a.Sub\n m(): nullable, pure", "class a.Sub\n *: nonnull");
    assertThat(effects(models, "m", GETTER)).containsExactly("nonnull", "pure");
  }

  @Test
  void theMoreSpecificLineWinsWhereverItStands() {
    String lines = "getName(): returns this\n getName: nullable\n get*: rarely-null\n *: nonnull";
    assertThat(effects(lines, "getName", GETTER)).containsExactly("returns this");
    assertThat(effects(lines, "getName", "(I)[I")).containsExactly("nullable");
    assertThat(effects(lines, "getAge", GETTER)).containsExactly("rarely-null");
    assertThat(effects(lines, "age", GETTER)).containsExactly("nonnull");
  }

  @Test
  void equalLinesAddUpButTheLaterStatesNullness() {
    assertThat(effects("m: nullable, maybe-empty\n m: nonnull", "m", GETTER))
        .containsExactly("nonnull", "maybe-empty");
  }

  @Test
  void notCancelsOnlyWeakerLines() {
    Models models =
        models(
            "class a.Base\n m: sink xss 0, pure",
            "class a.Sub\n m: not sink, sink ssrf 0\nclass a.Base\n m: not pure");
    assertThat(effects(models, "m", "([B)V")).containsExactly("sink ssrf 0");
    assertThat(effects("m: pure\n *: not pure", "m", GETTER)).containsExactly("pure");
  }

  @Test
  void constructorsAreNotInheritedAndPrefixesSkipWhatEveryObjectHas() {
    Models models =
        models("class a.Base\n new: reads", "class a.Sub\n new(int): opens\n *: nullable, pure");
    assertThat(effects(models, "<init>", "(I)V")).containsExactly("opens this");
    assertThat(effects(models, "toString", GETTER)).isEmpty();
  }

  @Test
  void parameterTypesPickOverloads() {
    String lines =
        """
        m(): tag none
        m(Map.Entry, int...): tag nested
        m(java.util.Map$Entry, ..): tag open
        m(_, _): tag two
        m(try, ..), m(awt.Entry, ..), m(Entry[], ..), m(Entry, int): tag wrong
        """;
    assertThat(effects(lines, "m", "()V")).containsExactly("tag none");
    assertThat(effects(lines, "m", "(Ljava/util/Map$Entry;)V")).containsExactly("tag open");
    assertThat(effects(lines, "m", "(Ljava/util/Map$Entry;[I)V"))
        .containsExactlyInAnyOrder("tag nested", "tag open", "tag two");
  }

  @Test
  void effectsThatDoNotFitAreDropped() {
    String line =
        "m: nullable, rejects-null 0 1 5, index 0, slice 0 2, returns 1, opens, flows args -> return, borrows args";
    assertThat(effects(line, "m", "(I[J)I"))
        .containsExactly("rejects-null 1", "index 0", "borrows 1");
    assertThat(effects(line, "m", "([I)[I"))
        .containsExactly(
            "nullable", "rejects-null 0", "opens return", "flows 0 -> return", "borrows 0");
    assertThat(effects(line, "m", "()V")).isEmpty();
  }

  @Test
  void rangesAreNarrowedToTheResultType() {
    assertThat(effects("m: range -1 max", "m", "()I")).containsExactly("range -1 2147483647");
    assertThat(effects("m: range min 7", "m", "()C")).containsExactly("range 0 7");
    assertThat(effects("m: range 200 300", "m", "()B")).isEmpty();
  }

  @Test
  void typesBecomeInternalNames() {
    assertThat(
            effects(
                "m: throws a.b.Outer.Failure, exact-type int[][], exact-type a.B[]", "m", "()[I"))
        .containsExactly("throws a/b/Outer$Failure", "exact-type [[I", "exact-type [La/B;");
  }

  @Test
  void aMethodMayBeCalledAnnotation() {
    assertThat(effects("annotation : pure\n annotation (): nonnull", "annotation", GETTER))
        .containsExactly("nonnull", "pure");
  }

  @Test
  void theFingerprintFollowsTheText() {
    long fingerprint = models("", "class a.B").fingerprint();
    assertThat(models("", "class a.B").fingerprint()).isEqualTo(fingerprint);
    assertThat(models("", "class a.C").fingerprint()).isNotEqualTo(fingerprint);
  }
}
