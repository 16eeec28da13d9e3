package dev.pathwise.report;

/** Makes text from scanned code safe to show. */
public final class Printable {
  private Printable() {}

  /**
   * The text on one line, with U+FFFD for each character that a terminal would obey or that would
   * reorder the text. Tabs stay, and so does the length, so columns still hold.
   */
  public static String of(String text) {
    char[] shown = null;
    for (int i = 0; i < text.length(); i++) {
      if (isActive(text.charAt(i))) {
        if (shown == null) {
          shown = text.toCharArray();
        }
        shown[i] = '\ufffd';
      }
    }
    return shown == null ? text : new String(shown);
  }

  private static boolean isActive(char c) {
    return (Character.isISOControl(c) && c != '\t')
        || (c >= 0x2028 && c <= 0x202e)
        || (c >= 0x2066 && c <= 0x2069);
  }
}
