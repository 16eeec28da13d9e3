package dev.pathwise.run.project;

/** A build tool, and what to tell its users to run. */
public enum BuildTool {
  MAVEN(
      "mvn compile",
      "mvn test-compile",
      "run `mvn compile dependency:build-classpath -Dmdep.outputFile=target/classpath.txt`"
          + " once, or pass --classpath"),
  GRADLE(
      "gradle classes",
      "gradle testClasses",
      "pass --classpath, or have Gradle write each module's class path to build/classpath.txt");

  private final String mainCommand;
  private final String testCommand;
  private final String dependencyAdvice;

  BuildTool(String mainCommand, String testCommand, String dependencyAdvice) {
    this.mainCommand = mainCommand;
    this.testCommand = testCommand;
    this.dependencyAdvice = dependencyAdvice;
  }

  /** The command that compiles the main code, and the tests too if asked. */
  public String compileCommand(boolean tests) {
    return tests ? testCommand : mainCommand;
  }

  /** How to let a scan find the project's dependencies. */
  public String dependencyAdvice() {
    return dependencyAdvice;
  }
}
