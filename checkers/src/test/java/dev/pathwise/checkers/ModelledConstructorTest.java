package dev.pathwise.checkers;

import dev.pathwise.testkit.CheckerTester;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelledConstructorTest {
  @Test
  void fieldsAreUnknownAfterAConstructorThatRunsByItsModel(@TempDir Path folder)
      throws IOException {
    Path models =
        Files.writeString(
            folder.resolve("own.models"),
            "pathwise-models 1\nclass Named\n new(String): rejects-null 0\n");

    CheckerTester.ofServices()
        .withModels(models)
        .check(
            """
            public class Named {
              String name;
              Named() {}
              Named(String name) { this.name = name; }
              int width() { return name.length(); }

              static int modelled() {
                return new Named("a").width();
              }

              static int analysed() {
                return new Named().width(); // expect: null-dereference
              }
            }
            """);
  }
}
