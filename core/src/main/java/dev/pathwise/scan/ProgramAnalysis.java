package dev.pathwise.scan;

import com.google.common.collect.Iterables;
import dev.pathwise.cache.MethodCache;
import dev.pathwise.checker.CallMatcher;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.ProgramContext;
import dev.pathwise.engine.Consulted;
import dev.pathwise.engine.Knowledge;
import dev.pathwise.engine.MethodResult;
import dev.pathwise.engine.ProgramView;
import dev.pathwise.engine.Registry;
import dev.pathwise.finding.Finding;
import dev.pathwise.finding.InputException;
import dev.pathwise.finding.Problem;
import dev.pathwise.model.Models;
import dev.pathwise.program.CallSite;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The analysis of one program with one set of checkers. */
final class ProgramAnalysis {
  private final Program program;
  private final Models models;
  private final Knowledge knowledge;
  private final AnalysisRequest.Progress progress;
  private final Workers workers;
  private final Scheduler scheduler;

  /** Orders the methods and lets the checkers subscribe. */
  ProgramAnalysis(
      Program program, Knowledge knowledge, ScanPass pass, @Nullable MethodCache cache) {
    this.program = program;
    this.models = pass.models();
    this.knowledge = knowledge;
    this.progress = pass.request().progress();
    this.workers = new Workers(pass.request().threads());
    this.scheduler =
        new Scheduler(
            program, knowledge, CallOrder.of(program, knowledge.callees(), workers), cache);
    ProgramView facts =
        new ProgramView(
            knowledge, method -> null, cache == null ? Consulted.NOBODY : cache.checkersInquiry());
    Predicate<CallMatcher> isUsed =
        matcher -> {
          boolean used = isUsed(matcher);
          if (cache != null) {
            cache.subscribedOn(used);
          }
          return used;
        };
    for (Checker checker : pass.checkers()) {
      try {
        knowledge.registry().register(checker, facts, isUsed);
      } catch (RuntimeException | LinkageError e) {
        throw new InputException(
            "checker " + checker.getClass().getName() + " failed to start: " + e, e);
      }
    }
  }

  Scheduler scheduler() {
    return scheduler;
  }

  private boolean isUsed(CallMatcher matcher) {
    for (ClassInfo type : program.targets()) {
      for (MethodInfo method : type.methods()) {
        for (CallSite site : method.calls()) {
          if (knowledge.callees().of(site.method(), site.dispatch()).matches(matcher)) {
            return true;
          }
        }
        for (int i = -1; i < method.ref().parameterTypes().size(); i++) {
          for (String annotation : i < 0 ? method.annotations() : method.parameterAnnotations(i)) {
            if (matcher.matches(
                method.ref(), List.of(annotation), models.forAnnotation(annotation))) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }

  /** Analyses every method, and adds what is found to {@code tally}. */
  void run(Tally tally) {
    List<MethodResult> results = scheduler.run(workers, progress);
    results.forEach(tally::add);
    ProgramContext context =
        new ProgramContext() {
          @Override
          public <T extends Record> List<T> facts(Class<T> type) {
            List<T> facts = new ArrayList<>();
            for (MethodResult result : results) {
              Iterables.addAll(facts, Iterables.filter(result.facts(), type));
            }
            return facts;
          }

          @Override
          public void report(Finding finding) {
            tally.add(new MethodResult.Detection(finding, List.of()));
          }
        };
    for (Registry.Conclusion conclusion : knowledge.registry().conclusions()) {
      try {
        conclusion.callback().accept(context);
      } catch (RuntimeException | LinkageError e) {
        tally.add(
            new Problem(
                Problem.Level.ERROR,
                "",
                "checker "
                    + conclusion.checker().getClass().getName()
                    + " failed at the end of the program: "
                    + e));
      }
    }
    program.problems().forEach(tally::add);
  }
}
