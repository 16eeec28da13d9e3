package dev.pathwise.finding;

/**
 * A kind of bug that a checker reports. The rule list, SARIF help and the manual all come from
 * here.
 *
 * @param id lower-case words joined by hyphens
 * @param summary one line
 * @param description a paragraph of Markdown
 * @param cwe the number of the closest Common Weakness Enumeration entry
 * @param badExample class members that the rule reports
 * @param goodExample the same members, mended
 */
public record Rule(
    String id,
    String summary,
    String description,
    int cwe,
    Category category,
    String badExample,
    String goodExample) {

  /** What a rule's findings mean, and so whether it runs by default. */
  public enum Category {
    /** A fault at run time. */
    BUG,
    /** A vulnerability. */
    SECURITY,
    /** Legal but suspect code; the rule runs only when enabled. */
    OPTIONAL
  }

  /** Whether the rule runs unless it is disabled. */
  public boolean enabledByDefault() {
    return category != Category.OPTIONAL;
  }
}
