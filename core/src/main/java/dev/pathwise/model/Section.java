package dev.pathwise.model;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines under one {@code class} or {@code annotation} heading, parsed on first use. */
final class Section {
  /** The name under which the methods of arrays are modelled. */
  static final String ARRAYS = "[]";

  /** An annotation's effects are looked up as those of a method with this name and descriptor. */
  static final String ANNOTATED = "annotated";

  static final String ANNOTATED_DESCRIPTOR = "()Ljava/lang/Object;";

  private final boolean annotation;
  private final boolean builtIn;
  private final Line heading;
  private final List<String> names;
  private final List<Line> lines = new ArrayList<>();

  // Threads that race to parse get equal results.
  private volatile @Nullable List<Entry> entries;

  private Section(boolean annotation, boolean builtIn, Line heading, List<String> names) {
    this.heading = heading;
    this.annotation = annotation;
    this.builtIn = builtIn;
    this.names = names;
  }

  /** The section that the line opens, or null if it is no heading. */
  static @Nullable Section openedBy(Line line, boolean builtIn) {
    String classes = line.after("class");
    String list = classes != null ? classes : line.after("annotation");
    // A method may be called "annotation".
    if (list == null || ":(,".indexOf(list.charAt(0)) >= 0) {
      return null;
    }
    List<String> names = line.items(list, "a class name");
    return new Section(classes == null, builtIn, line, names);
  }

  void add(Line line) {
    lines.add(line);
  }

  boolean isAnnotation() {
    return annotation;
  }

  boolean isBuiltIn() {
    return builtIn;
  }

  /** The classes as the heading spells them. */
  List<String> names() {
    return names;
  }

  /** Throws if anything in the section is wrong. */
  void check() {
    for (String name : names) {
      if (annotation || !name.equals(ARRAYS)) {
        TypeNames.className(heading, name);
      }
    }
    entries();
  }

  List<Entry> entries() {
    List<Entry> parsed = entries;
    if (parsed == null) {
      parsed = new ArrayList<>();
      for (Line line : lines) {
        if (annotation) {
          parsed.add(annotationEntry(line));
        } else {
          addMethodEntries(line, parsed);
        }
      }
      entries = parsed;
    }
    return parsed;
  }

  private static void addMethodEntries(Line line, List<Entry> parsed) {
    int colon = line.text().indexOf(':');
    if (colon < 0) {
      throw line.error("expected 'METHOD: EFFECT' or 'class NAME', not " + Line.quote(line.text()));
    }
    List<Statement> statements = new StatementParser(line).parse(line.text().substring(colon + 1));
    for (String method : line.items(line.text().substring(0, colon), "a method")) {
      parsed.add(new Entry(MethodPattern.parse(line, method), statements, line));
    }
  }

  private static Entry annotationEntry(Line line) {
    List<Statement> statements = new StatementParser(line).parse(line.text());
    for (Statement statement : statements) {
      boolean bareSource = statement.kind() == EffectKind.SOURCE && statement.slots().isEmpty();
      if (!bareSource && statement.kind() != EffectKind.TAG) {
        throw line.error("an annotation takes only 'source' and 'tag WORD'");
      }
    }
    return new Entry(new MethodPattern(ANNOTATED, false, List.of(), true), statements, line);
  }
}
