package dev.pathwise.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExclusionsTest {
  private static final String NESTED = "com.acme.gen.Parser$Token";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "com.acme.gen.Parser",
        NESTED,
        "com.acme.*",
        "com.acme.gen.**",
        "*Parser",
        "com/acme/gen",
        "./com/acme/gen/",
        "**/gen/**",
        "**/com/**",
        "**/Parser.java",
        "com\\acme\\**",
        " **/{Lexer,Parser}.java "
      })
  void matchesANestedClassByNameOrPath(String glob) {
    assertThat(new Exclusions(List.of(glob)).hasName(NESTED)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"com.acme.gen.Parse", "com/acme/ge", "gen/**", "**/Token.java"})
  void aGlobMustMatchAWholeName(String glob) {
    assertThat(new Exclusions(List.of(glob)).hasName(NESTED)).isFalse();
  }

  @Test
  void namesABrokenGlob() {
    assertThatThrownBy(() -> new Exclusions(List.of("{a")))
        .hasMessageStartingWith("`{a` is not a glob");
  }
}
