package dev.pathwise.run;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.pathwise.finding.InputException;
import dev.pathwise.report.source.SavedText;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles Java sources for a scan, without running any code from them or their class path. */
final class SourceCompiler {
  private static final ImmutableList<String> OPTIONS =
      ImmutableList.of("-g", "-proc:none", "-nowarn", "-Xlint:none");

  private SourceCompiler() {}

  /**
   * What to compile.
   *
   * @param sourcePath roots of other sources that these may need
   * @param output takes the classes of {@code files}
   * @param neededOutput takes the classes of the sources that came from the source path
   */
  record Job(
      List<Path> files,
      Charset encoding,
      List<Path> classPath,
      List<Path> sourcePath,
      Path output,
      Path neededOutput) {}

  /** Returns the first error, in one line, or nothing if the sources compiled. */
  static Optional<String> compile(Job job, Function<Path, String> naming) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      return Optional.of("this Java has no compiler; set JAVA_HOME to a JDK");
    }
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager standard =
        javac.getStandardFileManager(diagnostics, Locale.ROOT, job.encoding())) {
      standard.setLocationFromPaths(StandardLocation.CLASS_PATH, job.classPath());
      standard.setLocationFromPaths(StandardLocation.SOURCE_PATH, job.sourcePath());
      // Even with -proc:none, javac would start the plug-ins that it finds on the class path.
      standard.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
      List<Source> sources =
          job.files().stream().map(file -> new Source(file, job.encoding(), null)).toList();
      StringWriter log = new StringWriter();
      if (javac
          .getTask(log, new JobFiles(standard, job), diagnostics, OPTIONS, null, sources)
          .call()) {
        return Optional.empty();
      }
      return Optional.of(describe(diagnostics.getDiagnostics(), log.toString(), naming));
    } catch (IOException e) {
      throw new InputException("cannot compile " + job.files().get(0) + ": " + e.getMessage(), e);
    }
  }

  private static String describe(
      List<Diagnostic<? extends JavaFileObject>> diagnostics,
      String log,
      Function<Path, String> naming) {
    List<Diagnostic<? extends JavaFileObject>> errors =
        diagnostics.stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR).toList();
    if (errors.isEmpty()) {
      return log.lines().filter(line -> !line.isBlank()).findFirst().orElse("javac failed");
    }
    Diagnostic<? extends JavaFileObject> first = errors.get(0);
    String place =
        first.getSource() instanceof Source source
            ? naming.apply(source.file) + ":" + first.getLineNumber() + ": "
            : "";
    String message =
        first
            .getMessage(Locale.ROOT)
            .lines()
            .limit(2)
            .map(line -> line.strip().replaceAll(" +", " "))
            .collect(Collectors.joining(", "));
    return place + message + (errors.size() > 1 ? ", and " + (errors.size() - 1) + " more" : "");
  }

  /** Decoded as reports decode it: javac alone refuses a byte order mark or a stray byte. */
  private static final class Source extends SimpleJavaFileObject {
    final Path file;
    final Charset encoding;
    final @Nullable JavaFileObject onSourcePath;

    Source(Path file, Charset encoding, @Nullable JavaFileObject onSourcePath) {
      super(file.toUri(), Kind.SOURCE);
      this.file = file;
      this.encoding = encoding;
      this.onSourcePath = onSourcePath;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
      return SavedText.decode(Files.readAllBytes(file), encoding);
    }
  }

  private static final class JobFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Job job;

    JobFiles(StandardJavaFileManager standard, Job job) {
      super(standard);
      this.job = job;
    }

    @Override
    public Iterable<JavaFileObject> list(
        JavaFileManager.Location location,
        String name,
        Set<JavaFileObject.Kind> kinds,
        boolean deep)
        throws IOException {
      Iterable<JavaFileObject> files = super.list(location, name, kinds, deep);
      return location == StandardLocation.SOURCE_PATH
          ? Iterables.transform(
              files, file -> new Source(fileManager.asPath(file), job.encoding(), file))
          : files;
    }

    @Override
    public String inferBinaryName(JavaFileManager.Location location, JavaFileObject file) {
      return super.inferBinaryName(
          location, file instanceof Source source ? requireNonNull(source.onSourcePath) : file);
    }

    /** Modules are compiled as plain classes, so that they can see the class path. */
    @Override
    public @Nullable JavaFileObject getJavaFileForInput(
        JavaFileManager.Location location, String name, JavaFileObject.Kind kind)
        throws IOException {
      return location == StandardLocation.SOURCE_PATH
          ? null
          : super.getJavaFileForInput(location, name, kind);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        JavaFileManager.Location location, String name, JavaFileObject.Kind kind, FileObject from)
        throws IOException {
      boolean needed = from instanceof Source source && source.onSourcePath != null;
      Path folder = needed ? job.neededOutput() : job.output();
      Path file = folder.resolve(name.replace('.', '/') + kind.extension);
      Files.createDirectories(requireNonNull(file.getParent()));
      return fileManager.getJavaFileObjects(file).iterator().next();
    }
  }
}
