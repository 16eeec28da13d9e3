package dev.pathwise.maven;

import dev.pathwise.run.ScanOptions;
import dev.pathwise.run.ScanResult;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/** Accepts the current findings of all modules into the baseline, and prunes the fixed ones. */
@Mojo(name = "baseline", threadSafe = true)
public final class BaselineMojo extends ScanMojo {
  @Override
  boolean cannotWait() {
    return false;
  }

  @Override
  void configure(ScanOptions options) {
    options.baseline(baselineFile()).updateBaseline(true);
  }

  @Override
  void conclude(ScanResult result, boolean allModules) throws MojoFailureException {
    logOutcome(result);
  }
}
