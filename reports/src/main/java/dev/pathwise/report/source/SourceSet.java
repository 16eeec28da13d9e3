package dev.pathwise.report.source;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/**
 * Where the sources of one scanned class folder or archive are.
 *
 * @param roots searched in order; empty if there are no sources
 * @param encoding of the files that have no byte order mark
 */
public record SourceSet(Path origin, List<Path> roots, Charset encoding) {
  public SourceSet {
    origin = origin.toAbsolutePath().normalize();
    roots = List.copyOf(roots);
  }
}
