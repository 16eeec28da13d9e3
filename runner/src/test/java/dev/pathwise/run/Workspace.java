package dev.pathwise.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.run.project.FolderContents;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A Git working tree in a temporary folder, to lay projects out in. */
record Workspace(Path root) {
  static Workspace in(Path folder) throws IOException {
    Files.createDirectory(folder.resolve(".git"));
    return new Workspace(folder.toRealPath());
  }

  Path path(String name) {
    return root.resolve(name);
  }

  Path write(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  Path write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(path(name).getParent());
    return Files.write(path(name), bytes);
  }

  void pom(String folder, String body) throws IOException {
    write(Path.of(folder, "pom.xml").toString(), "<project>" + body + "</project>");
  }

  /** Writes a class of the package {@code app} under a source root. */
  Path source(String sourceRoot, String name, String members) throws IOException {
    return write(
        Path.of(sourceRoot, "app", name + ".java").toString(),
        "package app;\npublic class " + name + " {\n" + members + "\n}\n");
  }

  /** Compiles as a build would, against other class folders. */
  void compile(String sourceRoot, String output, String... classPath) {
    List<String> arguments =
        new ArrayList<>(List.of("-g", "-proc:none", "-d", path(output).toString(), "-cp"));
    arguments.add(
        Stream.of(classPath)
            .map(entry -> path(entry).toString())
            .collect(Collectors.joining(File.pathSeparator)));
    FolderContents.of(List.of(path(sourceRoot)))
        .javaSources()
        .forEach(file -> arguments.add(file.toString()));
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(String[]::new)))
        .isZero();
  }

  void touchLater(Path file) throws IOException {
    Files.setLastModifiedTime(file, FileTime.from(Instant.now().plusSeconds(60)));
  }

  ScanOptions options(String... names) {
    return new ScanOptions().paths(Stream.of(names).map(this::path).toList());
  }
}
