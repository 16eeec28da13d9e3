package dev.pathwise.engine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.checker.Cast;
import dev.pathwise.checker.Dereference;
import dev.pathwise.checker.Event;
import dev.pathwise.checker.Guesses;
import dev.pathwise.engine.Summary.Fact;
import dev.pathwise.engine.Summary.Probe;
import dev.pathwise.state.Constraint.Basis;
import dev.pathwise.state.NullValue;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.ProgramState;
import dev.pathwise.state.Symbol;
import dev.pathwise.state.Value;
import java.util.List;

/** Checks a callee's probes against what the caller knows. */
final class ProbeReplay {
  private final Analysis analysis;

  ProbeReplay(Analysis analysis) {
    this.analysis = analysis;
  }

  private int replayedSite;

  /**
   * Shows a callee's probes to the checkers, each on a scratch fork of the path, and returns those
   * that fail wherever their guards hold.
   */
  List<Probe> replay(
      PathState path,
      Summary summary,
      Binding binding,
      Call made,
      Guesses dispatch,
      boolean isPresumed,
      boolean onAnotherThread) {
    boolean isFirstPath = replayedSite != analysis.site;
    replayedSite = analysis.site;
    List<Probe> failing = List.of();
    for (Probe probe : summary.probes()) {
      boolean isCall = probe.event() instanceof Call;
      if (!isFirstPath
          && (isCall
              ? path.state().traits().isEmpty() && probe.mixtures().isEmpty()
              : analysis.explorer.isCrowded()
                  && !(probe.event() instanceof Cast cast
                      && cast.value() instanceof Parameter
                      && binding.value(cast.value()).sort().exact())
                  && !(probe.event() instanceof Dereference use
                      && (use.value() instanceof Parameter || knowsNullField(path.state()))))) {
        continue;
      }
      Event event = probe.event().map(binding::value);
      if (isCall
          ? onAnotherThread && isAcquisition((Call) event)
          : !isWorthChecking(path, event, probe)) {
        continue;
      }
      PathState inside = path.fork();
      Binding.Assumed assumed = binding.assume(inside, probe.guard(), true);
      if (assumed == null || !getsPast(inside, failing, binding)) {
        // Few of the paths to a cast are kept, and no case says that it succeeded.
        if (event instanceof Cast && analysis.faults.survive(path.state(), event) == null) {
          path.approximate(analysis.instruction);
        }
        continue;
      }
      // Data and locks flow alike through any implementation; what it needs of its arguments
      // varies.
      int presumed = isPresumed && !isCall ? 1 : 0;
      Guesses guesses =
          probe
              .guesses()
              .plus(
                  Guesses.NONE
                      .plusBranches(assumed.undecided + presumed)
                      .plusHidden(assumed.hidden + presumed)
                      .plusDoubts(assumed.doubts)
                      .plusApproximations(assumed.approximations));
      inside.guess(Trail.Entry.SILENT, analysis.instruction, null, null, guesses);
      String calleeName = made.display();
      Checkers.Replay replay =
          new Checkers.Replay(
              analysis.trace("`%s` is called", calleeName, probe.trace()),
              guesses.plus(dispatch),
              false,
              probe.handled());
      if (!(event instanceof Call call)) {
        if (!analysis.faults.isSafe(inside.state(), event)) {
          analysis.faults.check(inside, event, replay);
          if (analysis.faults.survive(inside.state(), event) == null) {
            failing = ImmutableList.<Probe>builder().addAll(failing).add(probe).build();
            analysis.exits.failed(inside, Faults.exception(event));
            analysis.exceptions.fault(inside, Faults.exception(event), true);
          } else if (!Faults.isSurvivalExact(event)) {
            path.approximate(analysis.instruction);
          }
        }
      } else if (analysis.log.replay(inside, probe.calls(), binding, calleeName, true)) {
        analysis.derivations.replay(inside, probe.mixtures(), binding);
        analysis.log.tell(inside, analysis.log.callee(call), call, Summary.Phase.BEFORE, replay);
      }
    }
    return failing;
  }

  /** Narrows the path to where it meets none of the failing probes; false if it must meet one. */
  boolean getsPast(PathState path, List<Probe> failing, Binding binding) {
    for (int i = 0; i < failing.size(); i++) {
      if (!avoid(path, failing.get(i), binding)) {
        return false;
      }
    }
    return true;
  }

  private boolean avoid(PathState path, Probe probe, Binding binding) {
    ProgramState state = path.state();
    boolean sure = !probe.handled() && probe.guesses().weight() == 0;
    Fact open = null;
    for (Fact fact : probe.guard()) {
      Value mine = binding.value(fact.symbol());
      ProgramState meeting =
          analysis.solver.constrain(state, mine, fact.constraint().range(), Basis.IMPLIED);
      if (meeting == null) {
        return true;
      }
      sure &= fact.constraint().basis() != Basis.BLURRED;
      if (!meeting.equals(state)) {
        sure &= open == null && Branches.isExact(mine);
        open = fact;
      }
    }
    if (!sure) {
      path.approximate(analysis.instruction);
      return true;
    }
    return open != null
        && path.narrowTo(
            analysis.solver.constrain(
                state,
                binding.value(open.symbol()),
                open.constraint().range().complement(),
                Basis.ASSUMED));
  }

  /** What another thread acquires is not nested in what this one holds. */
  private boolean isAcquisition(Call call) {
    Callee callee = analysis.log.callee(call);
    return Iterables.any(
        analysis.view.registry().cancellations,
        cancellation -> callee.matches(cancellation.opening()));
  }

  /** Whether the caller knows something of the operands, or its own callers may. */
  private boolean isWorthChecking(PathState path, Event event, Probe probe) {
    ProgramState state = path.state();
    if (analysis.faults.isSafe(state, event)) {
      return false;
    }
    for (Value operand : event.operands()) {
      if ((operand.isConstant()
              && (event.operands().size() == 1 || event.operands().get(1).isConstant()))
          || operand.origin() != null
          || (event instanceof Cast && operand.sort().exact())
          || (operand instanceof Symbol symbol && state.constraints().containsKey(symbol))) {
        return true;
      }
    }
    return analysis.probes.wants(path, event, probe.trace().depth() + 1);
  }

  private static boolean knowsNullField(ProgramState state) {
    return state.store().anyMatch((region, value) -> value instanceof NullValue);
  }
}
