package dev.pathwise.checkers.taint;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.pathwise.finding.Rule;
import java.util.List;

/** The injection rules. */
final class TaintRules {
  /** The types whose values cannot hold an attack. */
  static final List<String> TEXTLESS =
      List.of(
          "java/lang/Number",
          "java/lang/Boolean",
          "java/lang/Enum",
          "java/util/UUID",
          "java/util/Date",
          "java/time/temporal/TemporalAccessor");

  private static final String REMOTE =
      " Input is remote if it comes from an HTTP request. A value that is parsed as a number, or checked against constants, is clean.";

  static final ImmutableMap<String, Rule> BY_ID =
      Maps.uniqueIndex(
          List.of(
              rule(
                  "sql-injection",
                  "Remote input becomes part of an SQL query",
                  "The sender can change what the query does. Pass the input as a parameter of a prepared statement.",
                  89,
                  "Connection db",
                  "try (Statement query = db.createStatement()) {\n    query.execute(\"DELETE FROM carts WHERE owner = '\" + input + \"'\");\n  }",
                  "try (PreparedStatement query = db.prepareStatement(\"DELETE FROM carts WHERE owner = ?\")) {\n    query.setString(1, input);\n    query.execute();\n  }"),
              rule(
                  "command-injection",
                  "Remote input becomes part of a command",
                  "The sender can choose the program, its arguments or its environment. Choose among fixed commands instead.",
                  78,
                  "Runtime runtime",
                  "runtime.exec(\"report \" + input);",
                  "runtime.exec(\"weekly\".equals(input) ? \"report weekly\" : \"report daily\");"),
              rule(
                  "path-traversal",
                  "Remote input becomes part of a file path",
                  "With `..` or an absolute path the sender can reach any file. Use a name that the program chose, or only the last part of the input.",
                  22,
                  "Path folder",
                  "Files.delete(folder.resolve(input));",
                  "Files.delete(folder.resolve(Long.parseLong(input) + \".txt\"));"),
              rule(
                  "xss",
                  "Remote input is written into a response unescaped",
                  "The sender can put script into the page that another user's browser runs. Encode the input for the place where it goes.",
                  79,
                  "Charset charset",
                  "request.getResponseBody().write((\"<a href='?\" + input + \"'>\").getBytes(charset));",
                  "String encoded = URLEncoder.encode(input, charset);\n  request.getResponseBody().write((\"<a href='?\" + encoded + \"'>\").getBytes(charset));"),
              rule(
                  "ldap-injection",
                  "Remote input becomes part of an LDAP filter",
                  "The sender can widen or change the search. Pass the input as a filter argument.",
                  90,
                  "DirContext directory",
                  "directory.search(\"ou=people\", \"(uid=\" + input + \")\", new SearchControls());",
                  "directory.search(\"ou=people\", \"(uid={0})\", new Object[] {input}, new SearchControls());"),
              rule(
                  "xpath-injection",
                  "Remote input becomes part of an XPath expression",
                  "The sender can select any part of the document. Bind the input to an XPath variable.",
                  643,
                  "XPath xpath",
                  "xpath.compile(\"//user[@name='\" + input + \"']\");",
                  "xpath.setXPathVariableResolver(variable -> input);\n  xpath.compile(\"//user[@name=$name]\");"),
              rule(
                  "ssrf",
                  "Remote input decides which URL the server fetches",
                  "The sender can make the server call hosts that only it can reach. Choose among fixed hosts instead.",
                  918,
                  "Proxy proxy",
                  "new URL(input).openConnection(proxy).connect();",
                  "new URL(\"eu\".equals(input) ? \"https://eu.example.com\" : \"https://example.com\")\n      .openConnection(proxy).connect();")),
          Rule::id);

  private TaintRules() {}

  private static Rule rule(
      String id, String summary, String harm, int cwe, String parameter, String bad, String good) {
    String head =
        "void handle(HttpExchange request, "
            + parameter
            + ") throws Exception {\n  String input = request.getRequestURI().getPath();\n  ";
    return new Rule(
        id,
        summary,
        summary + ". " + harm + REMOTE,
        cwe,
        Rule.Category.SECURITY,
        head + bad + "\n}\n",
        head + good + "\n}\n");
  }
}
