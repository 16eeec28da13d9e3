package dev.pathwise.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Executable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInModelsTest {
  private static final Models MODELS = Models.load(List.of());

  /** Files about classes that are not in the JDK. */
  private static final Set<String> THIRD_PARTY =
      Set.of(
          "guards.models",
          "languages.models",
          "web.models",
          "sinks.models",
          "library-resources.models",
          "encoders.models");

  @Test
  void everyFileIsLoadedAndWellFormed() throws Exception {
    try (Stream<Path> files = Files.list(Path.of("src/main/resources/dev/pathwise/model"))) {
      assertThat(files.map(file -> file.getFileName().toString()))
          .containsExactlyInAnyOrderElementsOf(Models.BUILT_IN);
    }
    for (String name : Models.BUILT_IN) {
      // As a user's file, it is parsed and checked at once.
      assertThat(new ModelFile(name, ModelFile.builtIn(name).text(), false).sections())
          .isNotEmpty();
    }
  }

  @Test
  void everyModelledJdkMemberExistsAndEveryEffectFits() {
    ModelAudit audit = new ModelAudit(ClassLoader.getPlatformClassLoader());
    for (String name : Models.BUILT_IN) {
      boolean tooNew = name.equals("jdk21.models") && Runtime.version().feature() < 21;
      if (!tooNew && !THIRD_PARTY.contains(name)) {
        ModelFile.builtIn(name).sections().forEach(audit::audit);
      }
    }
    assertThat(audit.complaints()).isEmpty();
  }

  @Test
  void theAuditNoticesWrongModels() {
    ModelAudit audit = new ModelAudit(ClassLoader.getPlatformClassLoader());
    String text =
        """
        pathwise-models 1
        class java.lang.String, java.lang.Strung
          size: pure
          length: nullable
          join: flows this -> return
        """;
    new ModelFile("f", text, false).sections().forEach(audit::audit);
    assertThat(String.join("\n", audit.complaints()))
        .contains(
            "no class java.lang.Strung",
            "f:3: no member",
            "f:4: NULLABLE fits",
            "f:5: static join");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          java.lang.System       | getProperty | String        | nullable                 |
          java.lang.System       | getProperty | String String | rejects-null 0           | nullable
          java.lang.String       | valueOf     | Object        | flows 0 -> return        | rejects-null
          java.lang.String       | split       | String        | reads                    | pure
          java.lang.String       | substring   | int           | slice 0                  |
          java.lang.String       | equals      | Object        | equals this 0            | rejects-null
          java.lang.Integer      | valueOf     | int           | boxes 0                  | throws
          java.lang.Integer      | parseInt    | String        | throws java/lang/NumberFormatException | rejects-null
          java.lang.Integer      | longValue   |               | pure                     | unboxes
          java.lang.StringBuilder| append      | int           | returns this             | flows
          java.util.ArrayList    | remove      | int           | list-remove 0            |
          java.util.ArrayList    | remove      | Object        | borrows 0                | index
          java.util.ArrayList    | <init>      | Collection    | flows 0 -> this          | new-empty
          java.util.ArrayList    | toArray     |               | exact-type [Ljava/lang/Object; | same-type
          java.util.HashMap      | get         | Object        | rarely-null              | rejects-null
          java.util.Properties   | get         | Object        | rejects-null 0           | nullable
          java.util.EnumSet      | of          | Enum          | nonnull                  | holds-args
          java.util.stream.Stream| findFirst   |               | maybe-empty              |
          java.util.stream.Stream| reduce      | Object BinaryOperator | calls 1          | maybe-empty
          java.io.File           | listFiles   |               | nullable                 | nonnull
          java.io.FileReader     | <init>      | File          | opens this               | wraps
          java.io.FileReader     | <init>      | FileDescriptor|                          | opens
          java.io.PrintWriter    | <init>      | Writer        | wraps 0                  | opens
          java.io.FileWriter     | write       | String        | needs-open               | cannot-fail
          java.io.StringWriter   | write       | String        | cannot-fail              | needs-open
          java.util.Scanner      | <init>      | String        | flows 0 -> this          | opens
          java.nio.file.Files    | lines       | Path          | opens return             |
          java.sql.PreparedStatement | executeQuery |          | owned-by this            | sink
          java.sql.ResultSet     | close       |               | closes this              | needs-open
          java.util.concurrent.locks.ReentrantLock | tryLock | | try-locks                | locks
          """)
  void overloadsAndSubclassesGetTheirOwnEffects(
      String owner, String name, String parameters, String present, String absent)
      throws Exception {
    List<Effect> effects =
        modelOf(Class.forName(owner), name, Objects.toString(parameters, "")).effects();
    if (present != null) {
      assertThat(effects).map(Effect::toString).contains(present);
    }
    assertThat(effects)
        .map(effect -> effect.kind().keyword())
        .allMatch(kind -> !kind.equals(absent));
  }

  private static Model modelOf(Class<?> owner, String name, String parameters) {
    boolean constructor = name.equals(Signature.CONSTRUCTOR);
    Executable[] candidates = constructor ? owner.getConstructors() : owner.getMethods();
    Executable member =
        Stream.of(candidates)
            .filter(each -> constructor || each.getName().equals(name))
            .filter(
                each ->
                    Stream.of(each.getParameterTypes())
                        .map(Class::getSimpleName)
                        .collect(Collectors.joining(" "))
                        .equals(parameters))
            .findFirst()
            .orElseThrow();
    List<Class<?>> types = new ArrayList<>(List.of(owner));
    for (int i = 0; i < types.size(); i++) {
      types.addAll(ModelAudit.parents(types.get(i)));
    }
    List<String> names =
        types.stream().distinct().map(type -> type.getName().replace('.', '/')).toList();
    return MODELS.find(names, name, ModelAudit.descriptor(member));
  }

  @Test
  void anArraysCloneHasItsType() {
    Model clone = MODELS.find(List.of("[[I", "java/lang/Object"), "clone", "()Ljava/lang/Object;");
    assertThat(clone.first(EffectKind.SAME_TYPE)).hasToString("same-type this");
  }

  @Test
  void bothServletPackagesAndRequestAnnotationsAreSources() {
    for (String root : List.of("javax", "jakarta")) {
      Model parameter =
          MODELS.find(
              List.of(root + "/servlet/ServletRequest"),
              "getParameter",
              "(Ljava/lang/String;)Ljava/lang/String;");
      assertThat(parameter.first(EffectKind.SOURCE)).hasToString("source return");
      assertThat(MODELS.forAnnotation(root + "/ws/rs/QueryParam").has(EffectKind.SOURCE)).isTrue();
    }
    assertThat(MODELS.forAnnotation("java/lang/Deprecated")).isSameAs(Model.NONE);
  }

  @Test
  void threadsThatRaceToParseASectionAgree() {
    Models fresh = Models.load(List.of());
    Set<List<Effect>> answers = ConcurrentHashMap.newKeySet();
    IntStream.range(0, 64)
        .parallel()
        .forEach(
            i -> answers.add(fresh.find(List.of("java/lang/String"), "length", "()I").effects()));
    assertThat(answers)
        .containsExactly(MODELS.find(List.of("java/lang/String"), "length", "()I").effects());
  }
}
