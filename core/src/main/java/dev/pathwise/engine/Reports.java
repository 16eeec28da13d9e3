package dev.pathwise.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Gathers what the checkers say on all of a method's paths, and keeps one finding for each fault.
 */
final class Reports {
  private final List<Candidate> candidates = new ArrayList<>(0);
  private final Set<Object> witnessed = new HashSet<>(2);
  private final Map<Object, Record> facts = new LinkedHashMap<>(2);

  void add(Candidate candidate) {
    candidates.add(candidate);
  }

  void witness(Object key) {
    witnessed.add(key);
  }

  void record(Object key, Supplier<? extends Record> fact) {
    facts.computeIfAbsent(key, unused -> fact.get());
  }

  List<Record> facts() {
    return List.copyOf(facts.values());
  }

  List<MethodResult.Detection> detections() {
    if (candidates.isEmpty()) {
      return List.of();
    }
    candidates.sort(Candidate.surestFirst());
    Set<Object> said = new HashSet<>();
    List<MethodResult.Detection> detections = new ArrayList<>();
    for (Candidate candidate : candidates) {
      List<Object> cause = candidate.causeKey();
      if (candidate.stands(witnessed)
          && (cause == null || said.add(cause))
          && said.add(candidate.placeKey())) {
        detections.add(candidate.detection());
      }
    }
    return List.copyOf(detections);
  }
}
