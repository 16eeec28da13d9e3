package dev.pathwise.scan;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayeringTest {
  /** From the bottom up. A package may use those of its own layer and below. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("finding"),
          List.of("adt"),
          List.of("ir"),
          List.of("frontend", "program"),
          List.of("state"),
          List.of("checker", "model"),
          List.of("engine"),
          List.of("cache"),
          List.of("scan"));

  private static final JavaClasses CORE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.pathwise");

  private static String[] packages(int fromLayer, int toLayer) {
    return LAYERS.subList(fromLayer, toLayer).stream()
        .flatMap(List::stream)
        .map(name -> "dev.pathwise." + name + "..")
        .toArray(String[]::new);
  }

  @Test
  void everyPackageIsInALayer() {
    classes().should().resideInAnyPackage(packages(0, LAYERS.size())).check(CORE);
  }

  @Test
  void noLayerUsesOneAboveIt() {
    for (int above = 1; above < LAYERS.size(); above++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(above - 1, above))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(above, LAYERS.size()))
          .check(CORE);
    }
  }

  @Test
  void packagesOfOneLayerPointOneWay() {
    slices().matching("dev.pathwise.(*)..").should().beFreeOfCycles().check(CORE);
  }

  @Test
  void sootUpAndAsmStayInTheFrontEnd() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.pathwise.frontend..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("sootup..", "org.objectweb.asm..")
        .check(CORE);
  }
}
