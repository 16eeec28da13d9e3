package dev.pathwise.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the JDK's compiler in this process. */
final class Compilation {
  private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-nowarn");

  private Compilation() {}

  /** Compiles into {@code output}, and gives the source of each class by its binary name. */
  static Map<String, Source> compile(List<Source> sources, List<Path> classPath, Path output)
      throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new IllegalStateException("the testkit needs a JDK, and this Java has no compiler");
    }
    Map<String, Source> origins = new HashMap<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      files.setLocationFromPaths(
          StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectories(output)));
      JavaFileManager recording =
          new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling)
                throws IOException {
              origins.put(className, ((Unit) sibling).source);
              return super.getJavaFileForOutput(location, className, kind, null);
            }
          };
      StringWriter errors = new StringWriter();
      List<Unit> units = sources.stream().map(Unit::new).toList();
      if (!compiler.getTask(errors, recording, null, OPTIONS, null, units).call()) {
        throw new AssertionError("the sources do not compile:\n" + errors);
      }
    }
    return origins;
  }

  private static final class Unit extends SimpleJavaFileObject {
    private final Source source;

    Unit(Source source) {
      super(uriOf(source), JavaFileObject.Kind.SOURCE);
      this.source = source;
    }

    private static URI uriOf(Source source) {
      try {
        return new URI("source", null, "/" + source.name(), null);
      } catch (URISyntaxException e) {
        throw new IllegalArgumentException(e);
      }
    }

    @Override
    public String getName() {
      return source.name();
    }

    @Override
    public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
      return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, kind);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return source.text();
    }
  }
}
