package dev.pathwise.engine;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Cast;
import dev.pathwise.checker.Dereference;
import dev.pathwise.checker.Derivation;
import dev.pathwise.checker.Division;
import dev.pathwise.checker.Event;
import dev.pathwise.finding.Step;
import dev.pathwise.ir.Binary;
import dev.pathwise.ir.Block;
import dev.pathwise.ir.Comparison;
import dev.pathwise.ir.If;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.NullLiteral;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.Operator;
import dev.pathwise.state.IntValue;
import dev.pathwise.state.Origin;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Range;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns a path's history into the few steps that a reader needs. */
final class Narrator {
  /** Branches shown before the first step about the finding's value, and in all. */
  private static final int LEAD_IN = 2;

  private static final int BRANCHES = 10;
  private static final int FACTS = 12;

  private final Analysis analysis;

  Narrator(Analysis analysis) {
    this.analysis = analysis;
  }

  /** The step at which an instruction makes the event happen. */
  Trace describe(Event event, ProgramState state, Instruction at) {
    if (event instanceof Call call) {
      return Trace.of(analysis.place(at), CallLog.describe(call), call.display(), null, null);
    }
    String name = analysis.names.of(event.operands().get(0), state, at);
    String it = name.isEmpty() ? "the value" : "`%s`";
    String template;
    if (event instanceof Dereference dereference) {
      template =
          switch (dereference.use()) {
            case UNBOX -> it + " is unboxed";
            case ARGUMENT -> it + " is passed to `" + dereference.member() + "`";
            case UNWRAP -> "`" + dereference.member() + "` is called on " + it;
            default -> it + " is dereferenced";
          };
    } else {
      template =
          it
              + (event instanceof Division
                  ? " is the divisor"
                  : event instanceof Cast ? " is cast" : " is used as an index");
    }
    return Trace.of(analysis.place(at), template, name, null, null);
  }

  /** The step for a branch, or for a helper's answer. */
  Trace trace(Trail entry) {
    Value subject = entry.subject();
    String text;
    if (entry.entry() == Trail.Entry.PREDICATE) {
      text =
          "`"
              + entry.detail()
              + "` finds "
              + quote(
                  analysis.names.of(requireNonNull(subject), entry.state(), entry.instruction()))
              + " to be null";
    } else {
      text =
          "assuming "
              + (entry.instruction() instanceof If test
                  ? condition(
                      test, ((Trail.Taken) requireNonNull(entry.detail())).holds(), entry.state())
                  : entry.detail());
    }
    return Trace.of(analysis.place(entry.instruction()), "%s", text, null, null);
  }

  private String condition(If test, boolean holds, ProgramState state) {
    Comparison comparison = holds ? test.comparison() : test.comparison().negate();
    Operand left = test.left();
    Operand right = test.right();
    Instruction at = test;
    if (left instanceof Local local
        && analysis.names.definition(local, test) instanceof Binary wide
        && wide.operator() == Operator.CMP) {
      left = wide.left();
      right = wide.right();
      at = wide;
    }
    String first = analysis.names.of(left, at);
    String second = analysis.names.of(right, at);
    boolean equal = comparison == Comparison.EQ;
    if (left instanceof NullLiteral || right instanceof NullLiteral) {
      return quote(first + second) + (equal ? " is null" : " is not null");
    }
    if (first.isEmpty() || second.isEmpty()) {
      Block block = analysis.names.blockOf(test);
      int target = holds ? test.whenTrue() : test.whenFalse();
      return block.loop() == null
          ? "this branch is taken"
          : target >= block.loop().end() ? "the loop ends" : "the loop goes on";
    }
    Value value =
        left instanceof Local local && local.slot() < state.slotCount()
            ? state.local(local.slot())
            : null;
    if (second.equals("0")
        && value != null
        && (equal || comparison == Comparison.NE)
        && (Range.BOOLEAN.covers(value.sort().bounds())
            || (analysis.names.definition((Local) left, at) instanceof Invoke call
                && call.method().returnType().equals("Z")))) {
      return quote(first) + (equal ? " is false" : " is true");
    }
    String symbol =
        switch (comparison) {
          case EQ -> "==";
          case NE -> "!=";
          case LT -> "<";
          case GE -> ">=";
          case GT -> ">";
          case LE -> "<=";
        };
    return quote(first + " " + symbol + " " + second);
  }

  private static String quote(String name) {
    return name.isEmpty() ? "the value" : "`" + name + "`";
  }

  /**
   * The steps about {@code subjects} and what they derive from, the branches and exceptions among
   * them, and {@code ending}.
   */
  List<Step> steps(PathState path, List<Value> subjects, Trace ending, Instruction last) {
    List<Trail> shown =
        select(
            path.trail(),
            subjects,
            subjects.isEmpty() ? "" : analysis.names.of(subjects.get(0), path.state(), last));
    List<Step> steps = new ArrayList<>();
    for (Value subject : subjects) {
      Origin origin = subject.origin();
      if (origin != null && !Iterables.any(shown, entry -> subject.equals(entry.subject()))) {
        add(steps, origin.trace(), 0, List.of());
      }
    }
    for (Trail entry : Lists.reverse(shown)) {
      Trace trace =
          switch (entry.entry()) {
            case BRANCH, PREDICATE -> trace(entry);
            case BIRTH -> ((Trail.Birth) requireNonNull(entry.detail())).origin().trace();
            case DEREFERENCE -> step(entry, " is dereferenced");
            case DERIVATION -> {
              String name =
                  analysis.names.of(
                      requireNonNull(entry.subject()), entry.state(), entry.instruction());
              yield Trace.of(
                  analysis.place(entry.instruction()),
                  name.isEmpty() ? "the input is passed on" : "the input flows into `%s`",
                  name,
                  null,
                  null);
            }
            default -> (Trace) requireNonNull(entry.detail());
          };
      add(steps, trace, 0, facts(entry.state(), entry.instruction()));
    }
    add(steps, ending, 0, facts(path.state(), last));
    return List.copyOf(steps);
  }

  private Trace step(Trail entry, String predicate) {
    return Trace.of(
        analysis.place(entry.instruction()),
        "%s" + predicate,
        quote(
            analysis.names.of(requireNonNull(entry.subject()), entry.state(), entry.instruction())),
        null,
        null);
  }

  /** The entries to show, newest first. */
  private static List<Trail> select(Trail newest, List<Value> subjects, String name) {
    Set<Value> wanted = new HashSet<>();
    for (Value subject : subjects) {
      for (Value at = subject;
          at != null;
          at = subject.origin() == null ? Derivation.containerOf(at) : null) {
        wanted.add(at);
      }
    }
    List<Trail> shown = new ArrayList<>();
    int relevant = 0;
    int branches = 0;
    for (Trail at = newest; at != null; at = at.previous()) {
      Value subject = at.subject();
      boolean isWanted =
          subject != null
              && (!(subject instanceof IntValue)
                  || !(at.detail() instanceof Trail.Birth birth)
                  || birth.origin().callee() != null
                  || birth.origin().source().equals(name))
              && wanted.contains(subject)
              && at.entry() != Trail.Entry.SILENT
              && (at.entry() != Trail.Entry.DEREFERENCE
                  || (subjects.contains(subject)
                      && subject instanceof Symbol symbol
                      && !symbol.isTracked()));
      if (isWanted && at.entry() == Trail.Entry.DERIVATION) {
        for (Value source = (Value) at.detail();
            source != null;
            source = Derivation.containerOf(source)) {
          wanted.add(source);
        }
        int line = at.instruction().line();
        if (Iterables.any(shown, entry -> entry.instruction().line() == line)) {
          continue;
        }
      }
      if (isWanted && at.entry() == Trail.Entry.BIRTH) {
        wanted.remove(at.subject());
      }
      if (isWanted
          || at.entry() == Trail.Entry.THROW
          || (at.entry() == Trail.Entry.BRANCH && branches++ < BRANCHES)) {
        shown.add(at);
      }
      relevant = isWanted ? shown.size() : relevant;
    }
    return relevant == 0 ? shown : shown.subList(0, Math.min(shown.size(), relevant + LEAD_IN));
  }

  private static void add(List<Step> steps, Trace trace, int depth, List<String> facts) {
    if (trace.before() != null) {
      add(steps, trace.before(), depth, List.of());
    }
    steps.add(new Step(trace.place(), depth, trace.message(), facts));
    if (trace.inner() != null) {
      add(steps, trace.inner(), depth + 1, List.of());
    }
  }

  /** What the state knows of the variables in scope. */
  List<String> facts(ProgramState state, Instruction at) {
    List<String> facts = new ArrayList<>();
    for (int slot = 0;
        slot < state.slotCount()
            && state.slotCount() == analysis.body.slotCount()
            && facts.size() < FACTS;
        slot++) {
      Value value = state.local(slot);
      String name = value == null ? null : analysis.body.nameAt(slot, at);
      if (value == null || name == null || name.equals("this")) {
        continue;
      }
      Range range = analysis.solver.range(state, value);
      String known;
      if (value.isConstant()) {
        known = "is " + value;
      } else if (value.sort().isReference()) {
        known =
            range.is(0)
                ? "is null"
                : range.is(1) ? "is not null" : value.origin() != null ? "may be null" : "";
      } else {
        known =
            !range.isSingle() && range.covers(value.sort().bounds())
                ? ""
                : value.sort().descriptor().equals("Z")
                    ? range.is(1) ? "is true" : "is false"
                    : "is " + range;
      }
      if (!known.isEmpty()) {
        facts.add(name + " " + known);
      }
    }
    return List.copyOf(facts);
  }
}
