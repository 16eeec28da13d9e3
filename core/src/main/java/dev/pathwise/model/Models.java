package dev.pathwise.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The built-in library models and the user's. Thread-safe. */
public final class Models {
  static final List<String> BUILT_IN =
      List.of(
          "lang.models",
          "strings.models",
          "numbers.models",
          "resources.models",
          "reflection.models",
          "collections.models",
          "streams.models",
          "util.models",
          "concurrent.models",
          "io.models",
          "nio.models",
          "net.models",
          "sql.models",
          "security.models",
          "xml.models",
          "jdk21.models",
          "guards.models",
          "languages.models",
          "web.models",
          "sinks.models",
          "library-resources.models",
          "encoders.models");

  private final List<ModelFile> files;
  private final Map<String, List<Section>> classes = new HashMap<>();
  private final Map<String, List<Section>> annotations = new HashMap<>();

  Models(List<ModelFile> files) {
    this.files = files;
    for (ModelFile file : files) {
      for (Section section : file.sections()) {
        for (String name : section.names()) {
          index(section.isAnnotation() ? annotations : classes, TypeNames.key(name), section);
        }
      }
    }
  }

  private static void index(Map<String, List<Section>> index, String key, Section section) {
    // No lambda: linking the first one costs more than loading all the models.
    List<Section> sections = index.get(key);
    if (sections == null) {
      sections = new ArrayList<>(2);
      index.put(key, sections);
    }
    sections.add(section);
  }

  /**
   * Loads the built-in models and then the given files.
   *
   * @throws dev.pathwise.finding.InputException if a file is unreadable or wrong
   */
  public static Models load(List<Path> userFiles) {
    List<ModelFile> files = new ArrayList<>();
    for (String name : BUILT_IN) {
      files.add(ModelFile.builtIn(name));
    }
    for (Path path : userFiles) {
      files.add(ModelFile.read(path));
    }
    return new Models(files);
  }

  /**
   * The model of a method, or {@link Model#NONE}. It is worked out on each call, so keep it.
   *
   * @param supertypes internal names: the call's owner, then its supertypes, nearest first. A
   *     constructor looks only at the first. An array type is named by its descriptor.
   * @param descriptor a well-formed JVM method descriptor
   */
  public Model find(List<String> supertypes, String name, String descriptor) {
    Resolution resolution = new Resolution(name, descriptor);
    for (String type : supertypes) {
      List<Section> sections =
          classes.get(type.startsWith("[") ? Section.ARRAYS : TypeNames.key(type));
      if (sections != null) {
        resolution.hear(sections);
      }
      if (name.equals(Signature.CONSTRUCTOR)) {
        break;
      }
    }
    return resolution.model();
  }

  /**
   * What an annotation says of the parameter that has it, or of all parameters of the method that
   * has it: {@link EffectKind#SOURCE}, whose slot means nothing here, and tags.
   */
  public Model forAnnotation(String internalName) {
    Resolution resolution = new Resolution(Section.ANNOTATED, Section.ANNOTATED_DESCRIPTOR);
    resolution.hear(annotations.getOrDefault(TypeNames.key(internalName), List.of()));
    return resolution.model();
  }

  /** A hash of all model text, for caches. It does not depend on where the files are. */
  public long fingerprint() {
    Hasher hasher = Hashing.farmHashFingerprint64().newHasher();
    for (ModelFile file : files) {
      hasher.putInt(file.text().length()).putBytes(file.text().getBytes(UTF_8));
    }
    return hasher.hash().asLong();
  }
}
