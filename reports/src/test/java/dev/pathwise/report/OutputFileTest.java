package dev.pathwise.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pathwise.finding.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  @Test
  void checkingLeavesNothingAndWritingMakesTheFolders() {
    Path file = folder.resolve("a/b/report.txt");
    OutputFile.checkWritable(file);
    assertThat(folder).isEmptyDirectory();
    OutputFile.write(file, "é");
    assertThat(file).usingCharset(UTF_8).hasContent("é");
    assertThat(file.getParent().toFile().list()).containsExactly("report.txt");
  }

  @Test
  void refusesAFolderAndAPathThroughAFile() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "");
    assertThatThrownBy(() -> OutputFile.checkWritable(folder))
        .isInstanceOf(InputException.class)
        .hasMessage("cannot write " + folder + ": it is a folder");
    assertThatThrownBy(() -> OutputFile.checkWritable(file.resolve("a/report")))
        .hasMessageEndingWith(file + " is not a folder");
    assertThatThrownBy(() -> OutputFile.write(file.resolve("report"), ""))
        .isInstanceOf(InputException.class);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void neverChangesTheOldFileInPlaceAndKeepsLinksAndPermissions() throws IOException {
    Path file = Files.writeString(folder.resolve("report"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    try (InputStream reader = Files.newInputStream(file)) {
      OutputFile.write(link, "new");
      assertThat(reader).hasContent("old");
    }
    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-rw----");
  }
}
