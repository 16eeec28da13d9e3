package dev.pathwise.differential;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import dev.pathwise.checker.Checker;
import dev.pathwise.checkers.nullness.NullDereferenceChecker;
import dev.pathwise.checkers.values.BadCastChecker;
import dev.pathwise.checkers.values.DivisionByZeroChecker;
import dev.pathwise.checkers.values.IndexOutOfBoundsChecker;
import dev.pathwise.engine.Limit;
import dev.pathwise.finding.Finding;
import dev.pathwise.scan.AnalysisRequest;
import dev.pathwise.scan.AnalysisResult;
import dev.pathwise.scan.Analyzer;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One compiled listing, with what the JVM does with it and what the analyzer says of it. */
final class Trial {
  private static final List<Checker> CHECKERS =
      List.of(
          new BadCastChecker(),
          new DivisionByZeroChecker(),
          new IndexOutOfBoundsChecker(),
          new NullDereferenceChecker());

  private final Listing listing;
  private final Path folder;
  private final Jvm jvm;
  private final List<List<Fault>> runs;
  private final AnalysisResult result;
  private final Supplier<List<Finding>> unmerged;

  Trial(Listing listing, Path folder) throws ReflectiveOperationException {
    this.listing = listing;
    this.folder = folder;
    this.jvm = new Jvm(folder, listing);
    this.runs = jvm.runOnAllInputs();
    this.result = analyse(CHECKERS);
    this.unmerged =
        Suppliers.memoize(
            () -> analyse(Lists.transform(CHECKERS, UnmergedChecker::new)).findings());
  }

  /** Each program is analysed alone, so that the counters of budgets are its own. */
  private AnalysisResult analyse(List<? extends Checker> checkers) {
    List<Path> classes =
        Stream.of(listing.className(), "Node", "Leaf")
            .map(name -> folder.resolve(name + ".class"))
            .toList();
    Set<String> rules = Set.copyOf(Fault.RULES.values());
    return Analyzer.with(checkers)
        .analyze(
            new AnalysisRequest(
                classes, List.of(), List.of(), rules, name -> false, 1, null, (done, all) -> {}));
  }

  Listing listing() {
    return listing;
  }

  List<List<Fault>> runs() {
    return runs;
  }

  AnalysisResult result() {
    return result;
  }

  /** The findings before those with one cause are merged. */
  List<Finding> unmergedFindings() {
    return unmerged.get();
  }

  List<Limit> limitsReached() {
    return Stream.of(Limit.values())
        .filter(limit -> result.counters().get(limit.label()) > 0)
        .toList();
  }

  boolean isReported(Fault fault) {
    return result.findings().stream().anyMatch(fault::isReportedBy)
        || unmergedFindings().stream().anyMatch(fault::isReportedBy);
  }

  /** Whether a catch clause takes the fault, so that the checkers may hold it to be no bug. */
  boolean isExpected(Fault fault) {
    return fault.stack().stream()
        .anyMatch(
            line ->
                line.className().equals(listing.className())
                    && listing.expects(line.number(), fault.thrown()));
  }

  /** Whether the bad value is written in the program, rather than computed from its input. */
  boolean isPlanted(Fault fault) {
    return listing.program().input() != Program.Input.COMPUTED_WITH
        || fault.thrown() == NullPointerException.class
        || fault.thrown() == ClassCastException.class;
  }

  /** Whether some input of the finding's method makes the JVM raise it. */
  boolean isTriggered(Finding finding) throws ReflectiveOperationException {
    if (runs.stream().flatMap(List::stream).anyMatch(fault -> fault.isReportedBy(finding))) {
      return true;
    }
    for (Program.Method method : listing.program().methods()) {
      if (method.name().equals(finding.place().method()) && !method.name().equals("run")) {
        return jvm.runAlone(method).stream().anyMatch(fault -> fault.isReportedBy(finding));
      }
    }
    return false;
  }
}
