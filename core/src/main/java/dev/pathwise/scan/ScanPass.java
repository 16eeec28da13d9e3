package dev.pathwise.scan;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.pathwise.cache.Cache;
import dev.pathwise.cache.MethodCache;
import dev.pathwise.checker.Checker;
import dev.pathwise.engine.Knowledge;
import dev.pathwise.frontend.Loaded;
import dev.pathwise.frontend.ProgramLoader;
import dev.pathwise.model.Models;
import dev.pathwise.program.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One reading and analysis of a request's inputs. */
record ScanPass(AnalysisRequest request, Models models, List<Checker> checkers, Phases phases) {
  /** Uses no cache. */
  Tally cold() {
    return requireNonNull(run(null));
  }

  /** Null if what was taken from the cache cannot be relied on. */
  @Nullable Tally run(@Nullable Cache cache) {
    Tally tally = new Tally(request.rules());
    try (Loaded loaded =
        ProgramLoader.load(request.targets(), request.classPath(), request.threads())) {
      phases.end("read");
      for (Program program : Iterables.concat(List.of(loaded.program()), loaded.shadowed())) {
        Knowledge knowledge = new Knowledge(program, models, request.rules());
        try (MethodCache methods =
            cache == null ? null : cache.methodsOf(program, knowledge.callees())) {
          ProgramAnalysis analysis = new ProgramAnalysis(program, knowledge, this, methods);
          phases.end("order");
          if (methods != null) {
            methods.open();
            phases.end(Phases.CACHE);
          }
          analysis.run(tally);
          phases.end("analyse");
          if (cache != null && methods != null) {
            cache.save(methods);
            phases.end(Phases.CACHE);
            if (methods.isSpoilt()) {
              return null;
            }
            tally.addCached(methods.hits());
          }
        }
        tally.addClasses(program.targets().size());
      }
      tally.addMissing(loaded.program().missingClasses());
      return tally;
    }
  }
}
