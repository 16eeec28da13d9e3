package dev.pathwise.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.pathwise.report.Printable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;

/**
 * Where the command writes.
 *
 * @param colorOut whether {@code out} is a terminal on which colour is wanted
 * @param liveErr whether {@code err} is a terminal that can redraw a line
 */
record Terminal(PrintWriter out, PrintWriter err, boolean colorOut, boolean liveErr) {

  /** The process's streams. The start script says which of them are terminals. */
  static Terminal system() {
    boolean capable = !"dumb".equals(System.getenv("TERM"));
    boolean colorWanted = requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
    return new Terminal(
        writer(FileDescriptor.out, "sun.stdout.encoding"),
        writer(FileDescriptor.err, "sun.stderr.encoding"),
        capable && colorWanted && Boolean.getBoolean("pathwise.terminal.out"),
        capable && Boolean.getBoolean("pathwise.terminal.err"));
  }

  /** Java names an encoding only for a console; files and pipes get UTF-8. */
  private static PrintWriter writer(FileDescriptor stream, String consoleEncoding) {
    String name = System.getProperty(consoleEncoding);
    Charset charset = name != null && Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
    return new PrintWriter(new FileOutputStream(stream), false, charset);
  }

  /** Says why the command could not do its job. */
  void fail(String message) {
    out.flush();
    err.println("pathwise: error: " + Printable.of(message));
    err.flush();
  }
}
