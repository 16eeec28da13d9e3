package dev.pathwise.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.hash.Hashing;
import dev.pathwise.finding.Finding;
import dev.pathwise.report.source.Location;
import dev.pathwise.report.source.SourceFile;
import dev.pathwise.report.source.Token;
import java.util.List;

/**
 * What tells a finding from others across edits of the code and releases of Pathwise. It holds no
 * line number, message or confidence. Baselines store it, so the way it is made must not change.
 *
 * @param className without the numbers that compilers give to anonymous and local classes
 * @param method for a lambda, the method that it is written in
 * @param code a hash of the source line; empty without source
 */
public record Identity(String rule, String className, String method, String subject, String code) {

  /** The identity of a finding at its location. */
  public static Identity of(Finding finding, Location location) {
    String method = writtenMethod(finding.place().method());
    return new Identity(
        finding.rule(),
        withoutNumbers(finding.place().className()),
        method,
        finding.subject(),
        codeHash(location, method, finding.subject()));
  }

  /** All of it as 16 hex digits, for a finding in the file at {@code path}. */
  public String fingerprint(String path) {
    return hash(String.join("\0", path, rule, className, method, subject, code));
  }

  /** A hash of 16 hex digits that is the same in every release. */
  public static String hash(CharSequence text) {
    return Hashing.farmHashFingerprint64().hashString(text, UTF_8).toString();
  }

  /**
   * Leaves out spacing and comments; what is not ASCII, which depends on the encoding; and the
   * names of the method and the subject, so that a rename can be recognised.
   */
  private static String codeHash(Location location, String method, String subject) {
    SourceFile source = location.source();
    if (source == null || location.line() == 0) {
      return "";
    }
    StringBuilder code = new StringBuilder();
    List<Token> tokens = source.code(location.line());
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      boolean declared =
          token.is(method)
              && (i == 0 || !tokens.get(i - 1).is("."))
              && i + 1 < tokens.size()
              && tokens.get(i + 1).is("(");
      if (!declared && !token.is(subject)) {
        code.append(token.text());
      }
    }
    return hash(CharMatcher.inRange('!', '~').retainFrom(code)).substring(0, 8);
  }

  /**
   * Takes javac's {@code lambda$run$0}, Kotlin's {@code run$lambda$0} and Scala's {@code
   * $anonfun$run$1} to {@code run}. Where the name does not tell, the result is {@code lambda}.
   */
  public static String writtenMethod(String name) {
    int kotlinSuffix = name.indexOf("$lambda");
    if (kotlinSuffix > 0) {
      return name.substring(0, kotlinSuffix);
    }
    if (!name.startsWith("lambda$") && !name.startsWith("$anonfun$")) {
      return name;
    }
    int start = name.indexOf('$', 1) + 1;
    int end = name.indexOf('$', start);
    String host = end < 0 ? "null" : name.substring(start, end);
    return switch (host) {
      case "new" -> "<init>";
      case "static" -> "<clinit>";
      case "null" -> "lambda";
      default -> host;
    };
  }

  private static String withoutNumbers(String className) {
    StringBuilder kept = new StringBuilder(className.length());
    boolean inNumber = false;
    for (int i = 0; i < className.length(); i++) {
      char c = className.charAt(i);
      inNumber =
          c >= '0'
              && c <= '9'
              && (inNumber
                  || className.startsWith("$", i - 1)
                  || className.startsWith("_closure", i - "_closure".length()));
      if (!inNumber) {
        kept.append(c);
      }
    }
    return kept.toString();
  }
}
