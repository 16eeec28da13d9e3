package dev.pathwise.checkers.resources;

import dev.pathwise.finding.Rule;

/** The rules of {@link ResourceChecker}. */
final class ResourceRules {
  static final Rule LEAK =
      new Rule(
          "resource-leak",
          "A file, socket or statement is not closed",
          """
      A resource that holds an operating system or database handle is opened, and on some path, \
      which may be an exception's, it is neither closed nor handed to an owner. Closing a wrapper \
      closes what it wraps, and closing a statement closes its results. Streams over memory need no \
      closing. A thread pool must be shut down, and an `Inflater` or `Deflater` ended.""",
          772,
          Rule.Category.BUG,
          """
      int firstByte(File file) throws IOException {
        InputStream in = new FileInputStream(file);
        int first = in.read();
        in.close();
        return first;
      }
      """,
          """
      int firstByte(File file) throws IOException {
        try (InputStream in = new FileInputStream(file)) {
          return in.read();
        }
      }
      """);

  static final Rule USE_AFTER_CLOSE =
      new Rule(
          "use-after-close",
          "A resource is used after it is closed",
          """
      A stream, channel or statement is read, written or executed after it, or what it wraps or \
      belongs to, was closed, so the call fails. Closing twice is harmless, and is not reported.""",
          672,
          Rule.Category.BUG,
          """
      int firstByte(InputStream in) throws IOException {
        in.close();
        return in.read();
      }
      """,
          """
      int firstByte(InputStream in) throws IOException {
        try (in) {
          return in.read();
        }
      }
      """);

  private ResourceRules() {}
}
