package dev.pathwise.engine;

import dev.pathwise.adt.CollectionFactory;
import dev.pathwise.finding.Place;
import dev.pathwise.ir.Block;
import dev.pathwise.ir.Body;
import dev.pathwise.ir.ClassLiteral;
import dev.pathwise.ir.Copy;
import dev.pathwise.ir.FieldStore;
import dev.pathwise.ir.FloatLiteral;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.IntLiteral;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.NullLiteral;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.StringLiteral;
import dev.pathwise.ir.Types;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.state.Arithmetic;
import dev.pathwise.state.Conjured;
import dev.pathwise.state.Origin;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Solver;
import dev.pathwise.state.Sort;
import dev.pathwise.state.Trace;
import dev.pathwise.state.Value;
import dev.pathwise.state.ValueFactory;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The analysis of one method: its factories, the parts that share them, and the instruction that
 * they are at. It belongs to one thread and dies with the method.
 */
public final class Analysis {
  final ProgramView view;
  final MethodInfo method;
  final Body body;
  final CollectionFactory collections;
  final ValueFactory values = new ValueFactory();
  final Set<Limit> limits = EnumSet.noneOf(Limit.class);

  /**
   * Loop counters that move by more than one, so that a bound on them says nothing of their
   * neighbours.
   */
  final Set<Value> strided = new HashSet<>(2);

  /** The results of calls that close a cycle, for which there is no summary. */
  final Set<Value> recursiveResults = new HashSet<>(2);

  final Arithmetic arithmetic;
  final Solver solver;
  final Heap heap = new Heap(this);
  final Derivations derivations = new Derivations(this);
  final Faults faults = new Faults(this);
  final Calls calls = new Calls(this);
  final SummaryCalls summaries = new SummaryCalls(this);
  final Containers containers = new Containers(this);
  final Exceptions exceptions = new Exceptions(this);
  final Trimming trimming = new Trimming(this);
  final Joins joins = new Joins(this);
  final CallLog log = new CallLog(this);
  final Probes probes = new Probes(this);
  final Exits exits = new Exits(this);
  final Narrator narrator = new Narrator(this);
  final Names names = new Names(this);
  final Reports reports = new Reports();
  final Checkers checkers = new Checkers(this);
  final Forgetting forgetting = new Forgetting(this);
  final CaseEffects caseEffects = new CaseEffects(this);
  final PairJoin pairJoin = new PairJoin(this);
  final CaseWriter caseWriter = new CaseWriter(this);
  final ProbeReplay probeReplay = new ProbeReplay(this);
  final Lambdas lambdas = new Lambdas(this);
  final LibraryResults libraryResults = new LibraryResults(this);
  final Explorer explorer;

  Block block;
  Instruction instruction;

  /**
   * Numbers each run of an instruction. All states run it together, so they agree on the names of
   * the symbols that it makes.
   */
  int site;

  boolean callsUnknown;
  boolean mayFail;
  boolean joinsObjects;
  private final String className;

  private Analysis(ProgramView view, MethodInfo method, Body body, @Nullable StateGraph graph) {
    this.view = view;
    this.method = method;
    this.body = body;
    this.collections =
        new CollectionFactory(body.instructionCount() * Math.min(body.blocks().size(), 32));
    this.arithmetic = new Arithmetic(values, view);
    this.solver = new Solver(values, arithmetic, view);
    this.block = body.blocks().get(0);
    this.instruction = block.instructions().get(0);
    this.className = Types.binaryName(method.owner().name());
    this.explorer = new Explorer(this, graph);
  }

  /** Explores {@code method}, adding the states that it meets to {@code graph} if there is one. */
  public static MethodResult run(
      ProgramView view, MethodInfo method, Body body, @Nullable StateGraph graph) {
    Analysis analysis = new Analysis(view, method, body, graph);
    int steps = analysis.explorer.explore();
    Summary summary = analysis.exits.summarise();

    return new MethodResult(
        summary,
        analysis.method.isGlue() ? List.of() : analysis.reports.detections(),
        analysis.reports.facts(),
        analysis.checkers.problems(),
        analysis.limits,
        steps);
  }

  Place place(Instruction at) {
    return new Place(
        method.owner().origin(),
        className,
        method.owner().sourceFile(),
        method.ref().name(),
        at.line());
  }

  /** A step at the current instruction. */
  Trace trace(String template, String name, @Nullable Trace inner) {
    return Trace.of(place(instruction), template, name, null, inner);
  }

  /** The {@code index}th unknown value of the current instruction. */
  Conjured conjure(int index, Sort sort) {
    return values.conjure(ValueFactory.name(site, index), sort);
  }

  /** {@code value}, or an unknown in the same range if it has grown too deep. */
  Value bounded(ProgramState state, Value value) {
    if (value.depth() <= Budgets.SYMBOL_DEPTH) {
      return value;
    }
    return conjure(~value.id(), value.sort().within(solver.range(state, value)));
  }

  /** The receiver of an instance method. */
  Value self() {
    return values.parameter(0, Sort.instance(method.owner().name(), method.owner().isFinal()));
  }

  Value evaluate(ProgramState state, Operand operand) {
    if (operand instanceof Local local) {
      // At the method's exit the locals are gone.
      Value value = local.slot() < state.slotCount() ? state.local(local.slot()) : null;
      return value != null ? value : conjure(Integer.MAX_VALUE - local.slot(), Sort.OBJECT);
    }
    if (operand instanceof IntLiteral literal) {
      return values.integer(literal.value());
    }
    if (operand instanceof StringLiteral literal) {
      return values.string(literal.value());
    }
    if (operand instanceof ClassLiteral literal) {
      return values.classLiteral(literal.type());
    }
    if (operand instanceof NullLiteral literal) {
      Value nothing = values.nullValue(ValueFactory.name(0, instruction.id()));
      if (nothing.origin() == null && !literal.isSynthetic()) {
        String name =
            instruction instanceof Copy && instruction.result() != null
                ? instruction.result().name()
                : instruction instanceof FieldStore store ? store.field().name() : null;
        String template =
            name != null
                ? "`%s` is set to null"
                : instruction instanceof Invoke ? "null is passed" : "the value is null";
        values.explain(
            nothing,
            Origin.of(Origin.Cause.LITERAL, "", trace(template, name == null ? "" : name, null)));
      }
      return nothing;
    }
    return conjure(Integer.MAX_VALUE, operand instanceof FloatLiteral ? Sort.of('D') : Sort.OBJECT);
  }

  /** Notes on the path that {@code value} arose here for that reason. */
  void arise(PathState path, Value value, Origin origin, List<Value> arguments) {
    values.explain(value, origin);
    path.log(Trail.Entry.BIRTH, instruction, value, new Trail.Birth(origin, arguments));
  }
}
