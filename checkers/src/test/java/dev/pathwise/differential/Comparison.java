package dev.pathwise.differential;

import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import dev.pathwise.differential.Disagreement.Kind;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Holds the findings for programs against their runs, and counts what it has checked. */
final class Comparison {
  static final String PROGRAMS = "programs";
  static final String WITHIN_BUDGETS = "programs within budgets";
  static final String FAULTS = "faults checked";
  static final String HIGH = "high findings checked";
  static final String PAIRS = "programs compared with their helpers in place";

  private final Path folder;
  private final Multiset<String> figures = TreeMultiset.create();

  Comparison(Path folder) {
    this.folder = folder;
  }

  Multiset<String> figures() {
    return figures;
  }

  /** The disagreements of each program. They are compiled together. */
  List<List<Disagreement>> check(List<Program> programs) throws ReflectiveOperationException {
    List<List<Listing>> forms = new ArrayList<>();
    for (Program program : programs) {
      Listing called = new Listing(program, "P" + forms.size(), false);
      Listing inPlace = new Listing(program, "InPlace" + forms.size(), true);
      forms.add(inPlace.hasSameCodeAs(called) ? List.of(called) : List.of(called, inPlace));
    }
    Javac.compile(forms.stream().flatMap(List::stream).toList(), folder);
    List<List<Disagreement>> all = new ArrayList<>();
    for (List<Listing> listings : forms) {
      all.add(checkForms(listings));
    }
    return all;
  }

  private List<Disagreement> checkForms(List<Listing> listings)
      throws ReflectiveOperationException {
    List<Disagreement> found = new ArrayList<>();
    List<Trial> withinBudgets = new ArrayList<>();
    for (Listing listing : listings) {
      Trial trial = new Trial(listing, folder);
      for (Problem problem : trial.result().problems()) {
        if (problem.level() != Problem.Level.NOTE) {
          found.add(new Disagreement(Kind.FAILED, "", problem.message(), trial));
        }
      }
      checkHighFindingsAreTriggered(trial, found);
      if (trial.limitsReached().isEmpty()) {
        withinBudgets.add(trial);
        checkFaultsAreReported(trial, found);
      }
      if (listing.equals(listings.get(0))) {
        figures.add(PROGRAMS);
        figures.add(WITHIN_BUDGETS, withinBudgets.size());
        trial.limitsReached().forEach(limit -> figures.add("programs with " + limit.label()));
      }
    }
    if (withinBudgets.size() == 2) {
      figures.add(PAIRS);
      checkFindingsCarryOver(withinBudgets.get(0), withinBudgets.get(1), found);
      checkFindingsCarryOver(withinBudgets.get(1), withinBudgets.get(0), found);
    }
    return found;
  }

  private void checkHighFindingsAreTriggered(Trial trial, List<Disagreement> found)
      throws ReflectiveOperationException {
    for (Finding finding : trial.result().findings()) {
      if (finding.confidence() == Confidence.HIGH) {
        figures.add(HIGH);
        if (!trial.isTriggered(finding)) {
          String detail = "no input fails at " + Fault.Line.of(finding.place());
          found.add(new Disagreement(Kind.FALSE_HIGH, finding.rule(), detail, trial));
        }
      }
    }
  }

  private void checkFaultsAreReported(Trial trial, List<Disagreement> found) {
    Set<Fault> first = new HashSet<>();
    Set<Fault> all = new LinkedHashSet<>();
    for (List<Fault> run : trial.runs()) {
      run.stream().findFirst().ifPresent(first::add);
      all.addAll(run);
    }
    for (Fault fault : all) {
      if (trial.isPlanted(fault) && !trial.isExpected(fault)) {
        figures.add(FAULTS);
        if (!trial.isReported(fault)) {
          Kind kind = first.contains(fault) ? Kind.MISSED : Kind.MISSED_AFTER_FAULT;
          found.add(new Disagreement(kind, fault.rule(), fault.toString(), trial));
        }
      }
    }
  }

  /**
   * What fails a build in one form of {@code run} is found in the other, at the same statement. By
   * design a call is taken to throw what a catch clause around it awaits, and its body is not, so
   * there only the findings that some input triggers are compared.
   */
  private void checkFindingsCarryOver(Trial from, Trial to, List<Disagreement> found)
      throws ReflectiveOperationException {
    for (Finding finding : from.result().findings()) {
      if (finding.place().method().equals("run")
          && finding.confidence() != Confidence.LOW
          && (!from.listing().callsUnderCatch() || from.isTriggered(finding))) {
        figures.add("findings compared between the two forms");
        if (!isFound(finding.rule(), failingLine(finding, from, to), to)) {
          String detail = "only this form has the finding at " + Fault.Line.of(finding.place());
          found.add(new Disagreement(Kind.HELPER_DIFFERS, finding.rule(), detail, from));
        }
      }
    }
  }

  /** One finding at a call, or in a helper, can stand for several faults that really happen. */
  private static boolean isFound(String rule, Fault.Line line, Trial trial) {
    Predicate<Finding> same =
        other -> other.rule().equals(rule) && failingLine(other, trial, trial).equals(line);
    return trial.result().findings().stream().anyMatch(same)
        || trial.unmergedFindings().stream().anyMatch(same)
        || trial.runs().stream()
            .flatMap(List::stream)
            .filter(fault -> fault.rule().equals(rule) && fault.stack().get(0).equals(line))
            .anyMatch(trial::isReported);
  }

  /** Where the finding's path ends, which may be inside a helper, as a line of {@code target}. */
  private static Fault.Line failingLine(Finding finding, Trial source, Trial target) {
    Place end = Iterables.getLast(finding.flows().get(0).steps()).place();
    return end.className().equals(source.listing().className())
        ? new Fault.Line(
            target.listing().className(), source.listing().lineIn(target.listing(), end.line()))
        : Fault.Line.of(end);
  }
}
