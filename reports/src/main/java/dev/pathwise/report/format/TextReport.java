package dev.pathwise.report.format;

import com.google.common.base.CharMatcher;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Flow;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Problem;
import dev.pathwise.finding.Step;
import dev.pathwise.report.Printable;
import dev.pathwise.report.Report;
import dev.pathwise.report.source.Location;
import dev.pathwise.report.source.SourceFile;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Findings as a compiler would print them. */
public final class TextReport {
  private static final int MAX_SOURCE_WIDTH = 160;
  private static final String BOLD = "1";
  private static final String FAINT = "2";
  private static final String RED = "1;31";
  private static final String GREEN = "1;32";
  private static final String YELLOW = "1;33";
  private static final String CYAN = "1;36";

  /** Who reads the text. */
  public enum Style {
    PLAIN,
    /** With ANSI colours, for a terminal. */
    COLOR,
    /** With places as Maven's compiler plugin logs them, which IDEs turn into links. */
    MAVEN
  }

  private final Report report;
  private final Style style;

  public TextReport(Report report, Style style) {
    this.report = report;
    this.style = style;
  }

  /** Prints every finding and the closing line. Problems are left to the caller. */
  public void write(PrintWriter out) {
    for (Finding finding : report.findings()) {
      for (String line : finding(finding)) {
        out.append(line).append('\n');
      }
      out.append('\n');
    }
    out.append(summary()).append('\n').flush();
  }

  /** The lines of one finding: headline, source, confidence and numbered path. */
  public List<String> finding(Finding finding) {
    Location location = report.sources().locate(finding.place());
    Location.Columns columns = location.columns(finding.subject());
    List<String> lines = new ArrayList<>();
    lines.add(headline(finding, location, columns));
    if (columns != null) {
      addSource(lines, location, columns);
    } else {
      Place place = finding.place();
      lines.add("  in " + Printable.of(place.className() + "." + place.method()));
    }
    String confidence = finding.confidence().label() + " confidence";
    String reason = finding.reason().isEmpty() ? "" : ": " + Printable.of(finding.reason());
    lines.add("  " + paint(colorOf(finding.confidence()), confidence) + reason);
    for (Flow flow : finding.flows()) {
      addFlow(lines, flow);
    }
    return lines;
  }

  /** One line for a problem. Maven's log names the level itself. */
  public String problem(Problem problem) {
    String message = Printable.of(problem.message());
    if (style == Style.MAVEN) {
      return message;
    }
    String label =
        switch (problem.level()) {
          case ERROR -> paint(RED, "error:");
          case WARNING -> paint(YELLOW, "warning:");
          case NOTE -> paint(CYAN, "note:");
        };
    return label + " " + message;
  }

  /** The closing line, with the counts of classes, findings and what was not analysed. */
  public String summary() {
    return paint(BOLD, Summary.of(report));
  }

  private String headline(Finding finding, Location location, Location.@Nullable Columns columns) {
    StringBuilder line = new StringBuilder();
    String place = place(location, columns == null ? 0 : columns.start());
    if (style == Style.MAVEN) {
      line.append(place);
    } else {
      line.append(paint(BOLD, place + ":")).append(' ');
      line.append(paint(colorOf(finding.confidence()), "warning:"));
    }
    line.append(' ').append(paint(BOLD, Printable.of(finding.message())));
    return line.append(" [").append(finding.rule()).append(']').toString();
  }

  private String place(Location location, int column) {
    SourceFile source = location.source();
    boolean maven = style == Style.MAVEN;
    String path = maven && source != null ? source.file().toString() : location.path();
    StringBuilder place = new StringBuilder(Printable.of(path));
    if (location.line() > 0) {
      place.append(maven ? ":[" : ":").append(location.line());
      if (maven) {
        place.append(',').append(Math.max(1, column)).append(']');
      } else if (column > 0) {
        place.append(':').append(column);
      }
    }
    return place.toString();
  }

  private void addSource(List<String> lines, Location location, Location.Columns columns) {
    String text = Printable.of(location.text());
    int start = columns.start() - 1;
    int from = text.length() <= MAX_SOURCE_WIDTH ? 0 : Math.max(0, start - MAX_SOURCE_WIDTH / 2);
    int to = Math.min(text.length(), from + MAX_SOURCE_WIDTH);
    String before = (from > 0 ? "..." : "") + text.substring(from, start);
    String rest = text.substring(start, to) + (to < text.length() ? "..." : "");
    String number = Integer.toString(location.line());
    int width = Math.max(5, number.length());
    String gutter = " ".repeat(width - number.length()) + number + " | ";
    lines.add(paint(FAINT, gutter) + before + rest.stripTrailing());
    String caret = "^" + "~".repeat(Math.max(0, Math.min(columns.end() - 1, to) - start - 1));
    // Tabs are kept, so that the caret lines up at any tab width.
    String indent = CharMatcher.isNot('\t').replaceFrom(before, ' ');
    lines.add(paint(FAINT, " ".repeat(width) + " | ") + indent + paint(GREEN, caret));
  }

  private void addFlow(List<String> lines, Flow flow) {
    if (!flow.title().isEmpty()) {
      lines.add("  " + paint(BOLD, Printable.of(flow.title()) + ":"));
    }
    int number = 0;
    for (Step step : flow.steps()) {
      Location location = report.sources().locate(step.place());
      String file = location.path().substring(location.path().lastIndexOf('/') + 1);
      String place = Printable.of(file) + (location.line() > 0 ? ":" + location.line() : "");
      StringBuilder line = new StringBuilder(++number < 10 ? "   " : "  ");
      line.append(number).append(". ").append("  ".repeat(Math.max(0, step.depth())));
      line.append(paint(FAINT, place + ":")).append(' ').append(Printable.of(step.message()));
      lines.add(line.toString());
    }
  }

  private static String colorOf(Confidence confidence) {
    return switch (confidence) {
      case HIGH -> RED;
      case MEDIUM -> YELLOW;
      case LOW -> CYAN;
    };
  }

  private String paint(String color, String text) {
    return style == Style.COLOR ? "\033[" + color + "m" + text + "\033[0m" : text;
  }
}
