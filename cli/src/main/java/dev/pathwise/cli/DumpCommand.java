package dev.pathwise.cli;

import com.google.common.primitives.Booleans;
import dev.pathwise.finding.InputException;
import dev.pathwise.report.Printable;
import dev.pathwise.run.Pathwise;
import dev.pathwise.scan.DumpFormat;
import java.io.PrintWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pathwise dump}. */
@Command(
    name = "dump",
    description = "Show how Pathwise sees one method.",
    sortOptions = false,
    customSynopsis = "pathwise dump PATH... --method NAME [--ir | --summary | --graph] [OPTIONS]")
final class DumpCommand implements Runnable {
  private final PrintWriter out;

  @Mixin InputOptions input = new InputOptions();

  @Option(
      names = "--method",
      paramLabel = "NAME",
      required = true,
      order = 1,
      description = "A method's name, with or without its class, as in Checkout.total.")
  String method = "";

  @Option(names = "--ir", order = 2, description = "Show its IR (default).")
  boolean ir;

  @Option(names = "--summary", order = 3, description = "Show the summary that its callers use.")
  boolean summary;

  @Option(names = "--graph", order = 4, description = "Show the states explored in it, as DOT.")
  boolean graph;

  DumpCommand(Terminal terminal) {
    this.out = terminal.out();
  }

  @Override
  public void run() {
    if (Booleans.countTrue(ir, summary, graph) > 1) {
      throw new InputException("pass only one of --ir, --summary and --graph");
    }
    DumpFormat format = graph ? DumpFormat.GRAPH : summary ? DumpFormat.SUMMARY : DumpFormat.IR;
    Pathwise.dump(input.toOptions(), method, format)
        .lines()
        .map(Printable::of)
        .forEach(out::println);
  }
}
