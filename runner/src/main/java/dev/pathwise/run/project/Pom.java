package dev.pathwise.run.project;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pathwise.finding.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.text.StringSubstitutor;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** The few settings of a POM that say where its code is. */
final class Pom {
  private final Path folder;
  private final Element project;
  private final @Nullable Pom parent;

  private Pom(Path folder, Element project, @Nullable Pom parent) {
    this.folder = folder;
    this.project = project;
    this.parent = parent;
  }

  /** Reads each POM once, along with those of its parents that lie beside it on disk. */
  static final class Reader {
    private final Map<Path, Pom> read = new HashMap<>();
    private final Set<Path> started = new HashSet<>();

    /** Takes a POM or the folder of one. */
    Pom read(Path path) {
      Path file = Folders.existing(fileAt(path));
      Pom pom = read.get(file);
      if (pom == null) {
        started.add(file);
        Path folder = requireNonNull(file.getParent());
        Element project = parse(file);
        pom = new Pom(folder, project, parentOf(folder, project));
        read.put(file, pom);
      }
      return pom;
    }

    private @Nullable Pom parentOf(Path folder, Element project) {
      String name = text(project, "parent", "artifactId");
      String place = requireNonNullElse(text(project, "parent", "relativePath"), "..");
      Path file = fileAt(folder.resolve(place));
      if (name == null || place.isEmpty() || !Files.isRegularFile(file)) {
        return null;
      }
      Path real = Folders.existing(file);
      if (started.contains(real) && !read.containsKey(real)) {
        return null;
      }
      Pom parent = read(real);
      return name.equals(text(parent.project, "artifactId")) ? parent : null;
    }

    private static Element parse(Path file) {
      try (InputStream in = Files.newInputStream(file)) {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
        factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
        DocumentBuilder builder = factory.newDocumentBuilder();
        builder.setErrorHandler(new DefaultHandler());
        builder.setEntityResolver((id, address) -> new InputSource(java.io.Reader.nullReader()));
        return builder.parse(in).getDocumentElement();
      } catch (IOException | SAXException | ParserConfigurationException e) {
        throw new InputException(
            "cannot read " + file + " (" + e.getMessage() + "): mend it, or name the class folders",
            e);
      }
    }
  }

  static Path fileAt(Path path) {
    return Files.isDirectory(path) ? path.resolve("pom.xml") : path;
  }

  Path folder() {
    return folder;
  }

  boolean isPomOnly() {
    return "pom".equals(text(project, "packaging"));
  }

  List<Path> modules() {
    return paths(find(project, "modules", "module"));
  }

  /** The modules that a build has only if a profile is active. */
  List<Path> profileModules() {
    return paths(find(project, "profiles", "profile", "modules", "module"));
  }

  Path buildFolder() {
    return path("directory", "target");
  }

  /** A folder that the build section sets, here or in a parent. */
  Path path(String setting, String standard) {
    return resolve(requireNonNullElse(inherited("build", setting), standard));
  }

  Charset encoding() {
    String name = interpolate("${project.build.sourceEncoding}");
    return Charset.forName(name.contains("${") || name.isEmpty() ? "UTF-8" : name);
  }

  private List<Path> paths(List<Element> elements) {
    return elements.stream().map(element -> resolve(element.getTextContent().strip())).toList();
  }

  private Path resolve(String path) {
    return folder.resolve(interpolate(path).replace('\\', '/')).normalize();
  }

  private String interpolate(String text) {
    return new StringSubstitutor(this::property).replace(text);
  }

  private @Nullable String property(String name) {
    return switch (name) {
      case "basedir", "project.basedir", "pom.basedir" -> folder.toString();
      case "project.artifactId" -> text(project, "artifactId");
      case "project.build.directory" ->
          requireNonNullElse(inherited("build", "directory"), "target");
      default -> inherited("properties", name);
    };
  }

  private @Nullable String inherited(String... path) {
    String own = text(project, path);
    return own != null || parent == null ? own : parent.inherited(path);
  }

  private static @Nullable String text(Element from, String... path) {
    List<Element> found = find(from, path);
    return found.isEmpty() ? null : found.get(0).getTextContent().strip();
  }

  private static List<Element> find(Element from, String... path) {
    List<Element> level = List.of(from);
    for (String name : path) {
      List<Element> next = new ArrayList<>();
      for (Element element : level) {
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
          if (node instanceof Element child && child.getTagName().equals(name)) {
            next.add(child);
          }
        }
      }
      level = next;
    }
    return level;
  }
}
