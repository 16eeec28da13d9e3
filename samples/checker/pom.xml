<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>transaction-checker</artifactId>
  <version>1.0</version>

  <properties>
    <pathwise.version>0.1.0-SNAPSHOT</pathwise.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pathwise</groupId>
      <artifactId>pathwise-core</artifactId>
      <version>${pathwise.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.pathwise</groupId>
      <artifactId>pathwise-testkit</artifactId>
      <version>${pathwise.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <!-- Maven 3.8's default versions predate Java 17 and JUnit 5. -->
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.6</version>
      </plugin>
    </plugins>
  </build>
</project>
