package dev.pathwise.scan;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.pathwise.cache.Inquiry;
import dev.pathwise.cache.MethodCache;
import dev.pathwise.engine.Analysis;
import dev.pathwise.engine.Consulted;
import dev.pathwise.engine.Knowledge;
import dev.pathwise.engine.MethodResult;
import dev.pathwise.engine.ProgramView;
import dev.pathwise.engine.StateGraph;
import dev.pathwise.engine.Summary;
import dev.pathwise.finding.Problem;
import dev.pathwise.ir.Body;
import dev.pathwise.ir.Types;
import dev.pathwise.program.LoweringException;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import dev.pathwise.program.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Analyses each method once: the targets' in rank order, and the dependencies' when a caller asks
 * for their summaries.
 */
final class Scheduler {
  private final Program program;
  private final Knowledge knowledge;
  private final @Nullable MethodCache cache;
  private final List<Task> tasks = new ArrayList<>();
  private final Map<MethodInfo, Task> byMethod = new HashMap<>();

  /**
   * One method's analysis. Whoever needs it first runs it; others wait, and only ever for a lower
   * rank.
   */
  private final class Task {
    private final MethodInfo method;
    private final int rank;
    private volatile @Nullable MethodResult result;

    /** Set before {@link #result}, if there is a cache. */
    private MethodCache.@Nullable Kept kept;

    Task(MethodInfo method, int rank) {
      this.method = method;
      this.rank = rank;
    }

    MethodResult result() {
      MethodResult known = result;
      return known != null ? known : compute();
    }

    @Nullable Summary summary() {
      MethodResult known = result();
      return kept == null ? known.summary() : kept.summary();
    }

    MethodCache.@Nullable Kept kept() {
      result();
      return kept;
    }

    private synchronized MethodResult compute() {
      MethodResult known = result;
      if (known == null) {
        kept = cache == null ? null : findOrAnalyse(this, cache);
        known = kept == null ? analyse(this, null, Consulted.NOBODY) : kept.result();
        result = known;
      }
      return known;
    }
  }

  Scheduler(
      Program program, Knowledge knowledge, List<MethodInfo> order, @Nullable MethodCache cache) {
    this.cache = cache;
    this.program = program;
    this.knowledge = knowledge;
    for (MethodInfo method : order) {
      Task task = new Task(method, tasks.size());
      tasks.add(task);
      byMethod.put(method, task);
    }
  }

  /**
   * Analyses the targets' methods, and gives their results in rank order; they may lack summaries.
   */
  List<MethodResult> run(Workers workers, AnalysisRequest.Progress progress) {
    List<Task> targets = new ArrayList<>(tasks);
    targets.removeIf(task -> task.method.owner().role() != Role.TARGET);
    AtomicInteger done = new AtomicInteger();
    workers.forEach(
        targets,
        task -> {
          task.result();
          progress.update(done.incrementAndGet(), targets.size());
        });
    return Lists.transform(targets, Task::result);
  }

  /** Analyses one method again, adding its states to {@code graph} if there is one. */
  MethodResult analyse(MethodInfo method, @Nullable StateGraph graph) {
    return analyse(requireNonNull(byMethod.get(method)), graph, Consulted.NOBODY);
  }

  private MethodCache.Kept findOrAnalyse(Task task, MethodCache results) {
    MethodCache.Summaries summaries =
        callee -> {
          Task earlier = before(task, callee);
          return earlier == null ? null : earlier.kept();
        };
    MethodCache.Kept found = results.find(task.method, summaries);
    if (found != null) {
      return found;
    }
    Inquiry inquiry = new Inquiry();
    return results.add(task.method, analyse(task, null, inquiry), inquiry, summaries);
  }

  private MethodResult analyse(Task task, @Nullable StateGraph graph, Consulted consulted) {
    MethodInfo method = task.method;
    try {
      Body body = program.body(method);
      boolean[] recurses = {false};
      MethodResult first =
          Analysis.run(
              new ProgramView(
                  knowledge,
                  callee -> {
                    recurses[0] |= callee.equals(method);
                    return summary(task, callee);
                  },
                  consulted),
              method,
              body,
              graph);
      if (!recurses[0] || graph != null) {
        return first;
      }
      // A second round lets a method that calls itself see what such a call can give.
      return Analysis.run(
          new ProgramView(
              knowledge,
              callee -> callee.equals(method) ? first.summary() : summary(task, callee),
              consulted),
          method,
          body,
          null);
    } catch (LoweringException e) {
      return failure(method, String.valueOf(e.getMessage()));
    } catch (RuntimeException | StackOverflowError e) {
      return failure(
          method,
          "the analysis of "
              + Types.binaryName(method.owner().name())
              + "."
              + method.ref().name()
              + " failed: "
              + e
              + (e.getStackTrace().length == 0
                  ? ""
                  : " in "
                      + e.getStackTrace()[0].getFileName()
                      + ":"
                      + e.getStackTrace()[0].getLineNumber()));
    }
  }

  private @Nullable Summary summary(Task caller, MethodInfo callee) {
    Task earlier = before(caller, callee);
    return earlier == null ? null : earlier.summary();
  }

  /** The callee's task, if the caller may use its summary. */
  private @Nullable Task before(Task caller, MethodInfo callee) {
    Task task = byMethod.get(callee);
    return task == null || task.rank >= caller.rank ? null : task;
  }

  private static MethodResult failure(MethodInfo method, String message) {
    Problem problem =
        new Problem(Problem.Level.ERROR, Types.binaryName(method.owner().name()), message);
    return new MethodResult(
        new Summary(List.of(), null, List.of(), List.of(), false, false, true, true, false),
        List.of(),
        List.of(),
        List.of(problem),
        Set.of(),
        0);
  }
}
