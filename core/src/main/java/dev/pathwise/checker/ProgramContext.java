package dev.pathwise.checker;

import dev.pathwise.finding.Finding;
import java.util.List;

/** What a checker can do once every method is analysed. */
public interface ProgramContext {
  /** The facts of this type that {@link CheckerContext#record} kept, in a fixed order. */
  <T extends Record> List<T> facts(Class<T> type);

  /** Files a finding. */
  void report(Finding finding);
}
