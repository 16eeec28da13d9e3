package dev.pathwise.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileDigestTest {
  @TempDir Path root;

  private FileDigest digest(String folder) throws IOException {
    return new FileDigest(List.of(root.resolve(folder)));
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.writeString(root.resolve(name), text);
  }

  @Test
  void namesAndContentCountButNotThePlaceOrOtherFiles() throws IOException {
    write("first/a/A.class", "1");
    write("moved/a/A.class", "1");
    write("moved/a/notes.txt", "1");
    write("renamed/b/A.class", "1");
    write("edited/a/A.class", "2");

    assertThat(digest("first").hash())
        .isEqualTo(digest("moved").hash())
        .isNotIn(digest("renamed").hash(), digest("edited").hash(), digest("missing").hash());
  }

  @Test
  void aChangeAfterHashingIsNoticed() throws IOException {
    Files.setLastModifiedTime(write("classes/A.class", "1"), FileTime.fromMillis(0));
    FileDigest first = digest("classes");
    assertThat(first.isCurrent()).isTrue();

    write("classes/A.class", "2");
    assertThat(first.isCurrent()).isFalse();
    FileDigest second = digest("classes");
    write("classes/B.class", "1");
    assertThat(second.isCurrent()).isFalse();
  }
}
