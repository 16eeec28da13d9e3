package dev.pathwise.cli;

import dev.pathwise.scan.AnalysisRequest;
import java.io.PrintWriter;

/** One redrawn line on a terminal, which is gone when the analysis ends. */
final class ProgressBar implements AnalysisRequest.Progress, AutoCloseable {
  private static final int WIDTH = 30;
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintWriter terminal;
  private volatile int shownPercent = -1;

  ProgressBar(PrintWriter terminal) {
    this.terminal = terminal;
  }

  @Override
  public void update(int done, int total) {
    int percent = (int) (100L * done / Math.max(1, total));
    if (percent > shownPercent) {
      draw(percent, done, total);
    }
  }

  private synchronized void draw(int percent, int done, int total) {
    if (percent > shownPercent) {
      shownPercent = percent;
      int filled = Math.min(WIDTH, WIDTH * percent / 100);
      String bar = "#".repeat(filled) + "-".repeat(WIDTH - filled);
      terminal.append(ERASE_LINE + "[" + bar + "] " + done + "/" + total + " methods").flush();
    }
  }

  @Override
  public synchronized void close() {
    if (shownPercent >= 0) {
      terminal.append(ERASE_LINE).flush();
    }
    shownPercent = Integer.MAX_VALUE;
  }
}
