package dev.pathwise.cli;

import static java.util.Objects.requireNonNullElse;

import dev.pathwise.finding.InputException;
import dev.pathwise.run.Pathwise;
import java.nio.charset.Charset;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code pathwise} command. */
@Command(
    name = "pathwise",
    description = "Finds bugs in Java and other JVM code, and shows the path to each.",
    synopsisSubcommandLabel = "COMMAND",
    footerHeading = "%n",
    footer = {
      "Try `pathwise scan .` in a project, or `pathwise COMMAND --help`.",
      "Exit status: 0 clean, 1 findings, 2 wrong use or code that was not analysed."
    })
public final class Main {
  static final int CLEAN = 0;
  static final int FINDINGS = 1;
  static final int FAILED = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Option(
      names = "--stack-trace",
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show where an error arose, for a bug report.")
  boolean stackTrace;

  public static void main(String[] arguments) {
    // Each of picocli's converters for these types would load classes that no option needs.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.exit(new Main().run(Terminal.system(), arguments));
  }

  /** Returns the exit status. */
  int run(Terminal terminal, String... arguments) {
    try {
      return execute(parser(terminal, arguments), arguments);
    } catch (ParameterException e) {
      terminal.fail(usageError(e));
      return FAILED;
    } catch (RuntimeException | Error e) {
      // Left to the JVM, an error would end with status 1, which means findings.
      Throwable cause = e instanceof CommandLine.ExecutionException ? e.getCause() : e;
      terminal.fail(explain(requireNonNullElse(cause, e)));
      if (stackTrace) {
        e.printStackTrace(terminal.err());
      }
      return FAILED;
    } finally {
      terminal.out().flush();
      terminal.err().flush();
    }
  }

  private CommandLine parser(Terminal terminal, String... arguments) {
    CommandLine parser = new CommandLine(this).addSubcommand(new ScanCommand(terminal));
    // Reading a command's annotations is a fair share of a small scan.
    if (arguments.length == 0 || !arguments[0].equals("scan")) {
      parser.addSubcommand(new RulesCommand(terminal)).addSubcommand(new DumpCommand(terminal));
    }
    parser.getCommandSpec().version("Pathwise " + Pathwise.version());
    CommandLine.Help.Ansi ansi =
        terminal.colorOut() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF;
    return parser
        .registerConverter(Charset.class, Main::encoding)
        .setOut(terminal.out())
        .setErr(terminal.err())
        .setColorScheme(CommandLine.Help.defaultColorScheme(ansi))
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpLongOptionsMaxWidth(24);
  }

  private static Charset encoding(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new CommandLine.TypeConversionException("'" + name + "' is no known encoding");
    }
  }

  private static int execute(CommandLine parser, String... arguments) {
    CommandLine.ParseResult parsed = parser.parseArgs(arguments);
    if (parsed.hasSubcommand()
        || parsed.isUsageHelpRequested()
        || parsed.isVersionHelpRequested()) {
      return new CommandLine.RunLast().execute(parsed);
    }
    parser.usage(parser.getErr());
    return FAILED;
  }

  private static String usageError(ParameterException error) {
    String command = error.getCommandLine().getCommandSpec().qualifiedName();
    List<String> near =
        error instanceof UnmatchedArgumentException unmatched
            ? unmatched.getSuggestions()
            : List.of();
    String suggestion = near.isEmpty() ? "" : "; did you mean " + String.join(" or ", near) + "?";
    return error.getMessage() + suggestion + " (see `" + command + " --help`)";
  }

  private static String explain(Throwable failure) {
    if (failure instanceof InputException) {
      return String.valueOf(failure.getMessage());
    }
    return Pathwise.outOfMemoryAdvice(failure, "PATHWISE_OPTS")
        .orElse(
            "Pathwise failed with "
                + failure
                + "; please report this, with the output of --stack-trace");
  }
}
