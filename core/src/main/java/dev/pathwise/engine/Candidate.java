package dev.pathwise.engine;

import dev.pathwise.checker.Report;
import dev.pathwise.checker.Site;
import dev.pathwise.finding.Confidence;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.Flow;
import dev.pathwise.finding.Place;
import dev.pathwise.finding.Rule;
import dev.pathwise.finding.Step;
import dev.pathwise.ir.Instruction;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.Role;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A report from one path. It becomes a finding if no other path makes the same one more surely. */
final class Candidate implements Report {
  private final Analysis analysis;
  private final Rule rule;
  private final Confidence confidence;
  private final String reason;
  private final String message;
  private final PathState path;
  private final Instruction instruction;
  private final List<Value> subjects = new ArrayList<>(1);
  private final List<Object> required = new ArrayList<>(0);
  private final List<Object> refutations = new ArrayList<>(0);
  private Trace ending;
  private Place place;
  private @Nullable Trace inside;
  private String subject = "";
  private @Nullable Object cause;

  Candidate(
      Analysis analysis,
      Rule rule,
      Confidence confidence,
      String reason,
      String message,
      PathState path,
      Trace ending) {
    this.analysis = analysis;
    this.rule = rule;
    this.confidence = confidence;
    this.reason = reason;
    this.message = message;
    this.path = path;
    this.instruction = analysis.instruction;
    this.ending = ending;
    this.place = ending.place();
    this.inside = ending.inner();
  }

  @Override
  public Report about(Value value) {
    if (subjects.isEmpty()) {
      subject = Names.identifier(analysis.names.of(value, path.state(), instruction));
    }
    subjects.add(value);
    return this;
  }

  @Override
  public Report at(Site site, String lastStep) {
    ending = Trace.of(ending.place(), "%s", lastStep, null, null);
    place = site.place();
    inside = site.inside();
    return this;
  }

  @Override
  public Report named(String name) {
    subject = Names.identifier(name);
    return this;
  }

  @Override
  public Report inCallee() {
    for (; inside != null; inside = inside.inner()) {
      ClassInfo type = analysis.view.find(inside.place().className().replace('.', '/'));
      place = type != null && type.role() == Role.TARGET ? inside.place() : place;
    }
    return this;
  }

  @Override
  public Report causedBy(Object key) {
    cause = key;
    return this;
  }

  @Override
  public Report onlyIf(Object key) {
    required.add(key);
    return this;
  }

  @Override
  public Report unless(Object key) {
    refutations.add(key);
    return this;
  }

  boolean stands(Set<Object> witnessed) {
    return witnessed.containsAll(required) && Collections.disjoint(witnessed, refutations);
  }

  /** Equal for reports of one fault at one place. */
  List<Object> placeKey() {
    return List.of(rule.id(), place.line() > 0 ? place : ~instruction.id(), subject);
  }

  /** Equal for reports with one cause; null if it names none. */
  @Nullable List<Object> causeKey() {
    return cause == null ? null : List.of(rule.id(), cause);
  }

  static Comparator<Candidate> surestFirst() {
    return Comparator.<Candidate, Confidence>comparing(candidate -> candidate.confidence)
        .reversed()
        .thenComparingInt(candidate -> candidate.place.line())
        .thenComparingInt(candidate -> candidate.path.guesses().exceptions())
        .thenComparingInt(candidate -> candidate.path.guesses().weight());
  }

  MethodResult.Detection detection() {
    List<Place> through = new ArrayList<>();
    for (Trace at = inside; at != null; at = at.inner()) {
      through.add(at.place());
    }
    List<Step> steps = analysis.narrator.steps(path, subjects, ending, instruction);
    return new MethodResult.Detection(
        new Finding(
            rule.id(), confidence, reason, message, place, subject, List.of(new Flow("", steps))),
        List.copyOf(through));
  }
}
