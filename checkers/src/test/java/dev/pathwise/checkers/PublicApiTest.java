package dev.pathwise.checkers;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.pathwise.checker.Checker;
import org.junit.jupiter.api.Test;

class PublicApiTest {
  private static final JavaClasses CHECKERS =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.pathwise.checkers");

  @Test
  void theBuiltInCheckersUseOnlyWhatAnyCheckerMay() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dev.pathwise.engine..",
            "dev.pathwise.scan..",
            "dev.pathwise.frontend..",
            "sootup..",
            "org.objectweb.asm..")
        .check(CHECKERS);
  }

  @Test
  void aCheckerThatAllThreadsShareHasNoFieldToChange() {
    fields()
        .that()
        .areDeclaredInClassesThat()
        .implement(Checker.class)
        .should()
        .beFinal()
        .check(CHECKERS);
  }
}
