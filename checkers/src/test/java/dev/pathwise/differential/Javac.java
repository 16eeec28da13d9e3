package dev.pathwise.differential;

import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles many listings in one call. */
final class Javac {
  private Javac() {}

  static void compile(List<Listing> listings, Path folder) {
    List<JavaFileObject> sources = new ArrayList<>(List.of(source("Node", Program.NODES)));
    listings.forEach(listing -> sources.add(source(listing.className(), listing.text())));
    List<String> options =
        List.of(
            "-g", "-proc:none", "-Xlint:none", "-cp", folder.toString(), "-d", folder.toString());
    StringWriter errors = new StringWriter();
    if (!ToolProvider.getSystemJavaCompiler()
        .getTask(errors, null, null, options, null, sources)
        .call()) {
      throw new IllegalStateException("a generated program does not compile:\n" + errors);
    }
  }

  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(
        URI.create("string:///" + name + ".java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }
    };
  }
}
